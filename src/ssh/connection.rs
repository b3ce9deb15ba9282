//! One connection: its handshake, its time in the game, and its end.

use std::{pin::pin, sync::Arc, time::Duration};

use hus_language::t;
use russh::{
    ChannelWriteHalf,
    server::{Config, Handle, Msg, start_stream},
};
use tokio::{
    net::TcpStream,
    sync::{Semaphore, SemaphorePermit, mpsc::Receiver, oneshot},
    time::{sleep, timeout},
};

use super::{
    code::{Authenticator, RemoteRole},
    front_end::RemoteFrontEnd,
    handler::{Handler, ShellRequest},
    limits::{Throttled, Timeouts},
    pending::Eviction,
};
use crate::{
    runner::{Admissions, Participant},
    store::languages::{AUTO, Languages},
    tui::remote::RemoteTerminal,
    wording::invitation as words,
};

/// How often a connection checks whether its participant has been dismissed from the table.
const DISMISSAL_POLL: Duration = Duration::from_millis(200);

/// What all the connections of one invitation share.
pub struct ServerState {
    pub config: Arc<Config>,
    pub authenticator: Arc<Authenticator>,
    pub admissions: Admissions,
    pub languages: Arc<Languages>,
    pub timeouts: Timeouts,
    pub guest_connections: Semaphore,
}

/// Runs one connection until it ends. Any error ends only this connection, and is not reported to
/// the host.
pub async fn run(socket: TcpStream, eviction: Eviction, server: Arc<ServerState>) {
    _ = socket.set_nodelay(true);
    let (reader, writer) = socket.into_split();
    let stream = tokio::io::join(Throttled::new(reader), writer);
    let ((request_sender, shell_request), (handle_sender, handle)) =
        (oneshot::channel(), oneshot::channel());
    let handler = Handler::new(server.authenticator.clone(), server.timeouts, request_sender);
    let mut session = pin!(async {
        let (handle, session) = start_stream(server.config.clone(), stream, handler).await?;
        _ = handle_sender.send(handle);
        session.await
    });

    let handshake = async {
        let (handle, shell_request) = (handle.await.ok()?, shell_request.await.ok()?);
        Some((permit(&server, shell_request.role).await, handle, shell_request))
    };
    let (_permit, handle, shell_request) = tokio::select! {
        Some(arrived) = handshake => arrived,
        () = sleep(server.timeouts.handshake) => return,
        _ = eviction => return,
        _ = &mut session => return,
    };

    let ShellRequest { role, terminal, sent, channel } = shell_request;
    let is_dumb = terminal.as_ref().is_some_and(|it| it.variables["TERM"] == "dumb");
    let locales = terminal.as_ref().map(RemoteTerminal::locales).unwrap_or_default();
    let participant = server.languages.chosen(AUTO, &locales).during(|| match role {
        _ if is_dumb => Err(t!(goodbye_dumb_terminal).into()),
        RemoteRole::Guest => Ok(server.admissions.admit_guest()),
        RemoteRole::Watcher => {
            server.admissions.admit_watcher().ok_or_else(words::no_room_to_watch)
        }
    });
    // A watcher counts towards the limit until `front_end` is dropped, when the connection ends. So
    // the limit on watchers also bounds the number of their open connections.
    let front_end = participant.map(|participant| {
        RemoteFrontEnd::start(participant, terminal, server.languages.clone(), sent)
    });
    let mut front_end = match front_end {
        Ok(front_end) => front_end,
        Err(refusal) => {
            let refuse = async {
                _ = channel.extended_data_bytes(1, refusal + "\r\n").await;
                close(&channel, 1).await;
            };
            _ = timeout(server.timeouts.farewell, async { tokio::join!(refuse, session) }).await;
            return;
        }
    };

    let (participant, timeouts) = (front_end.participant.clone(), &server.timeouts);
    let stop = front_end.stop.clone();
    let dismissal_timeout = async {
        while participant.dismissal().is_none() {
            sleep(DISMISSAL_POLL).await;
        }
        stop.raise();
        sleep(timeouts.farewell).await;
    };
    tokio::select! {
        () = write_all(&mut front_end.output, &channel, timeouts) => {}
        () = until_dead(&handle, &participant, timeouts) => return,
        () = dismissal_timeout => return,
        _ = &mut session => return,
    }
    _ = timeout(timeouts.farewell, async { tokio::join!(close(&channel, 0), session) }).await;
}

/// Waits for one of the guest's connection slots. Watchers need none, and get `None`. The wait is
/// short, because each new connection of the guest's dismisses the previous one.
async fn permit(server: &ServerState, role: RemoteRole) -> Option<SemaphorePermit<'_>> {
    match role {
        RemoteRole::Guest => server.guest_connections.acquire().await.ok(),
        RemoteRole::Watcher => None,
    }
}

/// Sends the front end's output to the client, until the output ends or a write fails or times out.
async fn write_all(
    output: &mut Receiver<Vec<u8>>,
    channel: &ChannelWriteHalf<Msg>,
    timeouts: &Timeouts,
) {
    while let Some(bytes) = output.recv().await
        && let Ok(Ok(())) = timeout(timeouts.dead, channel.data_bytes(bytes)).await
    {}
}

async fn close(channel: &ChannelWriteHalf<Msg>, exit_status: u32) {
    _ = channel.exit_status(exit_status).await;
    _ = channel.eof().await;
    _ = channel.close().await;
}

/// Probes the client repeatedly, and tells the table when it stops answering and when it answers
/// again. Returns once the client has been silent for long enough to count as dead.
async fn until_dead(handle: &Handle, participant: &Participant, timeouts: &Timeouts) {
    loop {
        sleep(timeouts.between_probes).await;
        // The probe is a request that every client answers with a refusal. russh's own keep-alive
        // is not used, because it would also be sent during a slow login, which OpenSSH treats as
        // an error.
        let mut answer = pin!(handle.cancel_forward_tcpip(String::new(), 0));
        if timeout(timeouts.silent, &mut answer).await.is_err() {
            participant.set_silent(true);
            if timeout(timeouts.dead, answer).await.is_err() {
                return;
            }
            participant.set_silent(false);
        }
    }
}
