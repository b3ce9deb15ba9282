//! One connection: its handshake, its time in the game, and its end.

use std::{pin::pin, sync::Arc, time::Duration};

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
    wording::invitation as words,
};

/// How soon a connection finds that it has been dismissed.
const DISMISSAL_POLL: Duration = Duration::from_millis(200);

/// What all the connections of one invitation share.
pub struct ServerState {
    pub config: Arc<Config>,
    pub authenticator: Arc<Authenticator>,
    pub admissions: Admissions,
    pub timeouts: Timeouts,
    pub guest_connections: Semaphore,
}

/// Whatever goes wrong ends this connection, and is no concern of the host's.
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
    let participant = match role {
        _ if is_dumb => Err(words::DUMB_TERMINAL.into()),
        RemoteRole::Guest => Ok(server.admissions.admit_guest()),
        RemoteRole::Watcher => {
            server.admissions.admit_watcher().ok_or_else(words::no_room_to_watch)
        }
    };
    // It keeps a watcher's place until the connection has gone, so that their number is bounded.
    let front_end =
        participant.map(|participant| RemoteFrontEnd::start(participant, terminal, sent));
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
    let overstays = async {
        while participant.dismissal().is_none() {
            sleep(DISMISSAL_POLL).await;
        }
        stop.raise();
        sleep(timeouts.farewell).await;
    };
    tokio::select! {
        () = write_all(&mut front_end.output, &channel, timeouts) => {}
        () = until_dead(&handle, &participant, timeouts) => return,
        () = overstays => return,
        _ = &mut session => return,
    }
    _ = timeout(timeouts.farewell, async { tokio::join!(close(&channel, 0), session) }).await;
}

/// Each of the guest's connections dismisses the one before, so this never waits for long.
async fn permit(server: &ServerState, role: RemoteRole) -> Option<SemaphorePermit<'_>> {
    match role {
        RemoteRole::Guest => server.guest_connections.acquire().await.ok(),
        RemoteRole::Watcher => None,
    }
}

/// Until the front end has no more to say, or the other end takes no more.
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

/// Tells the table when the other end stops answering, and when it answers again.
async fn until_dead(handle: &Handle, participant: &Participant, timeouts: &Timeouts) {
    loop {
        sleep(timeouts.between_probes).await;
        // Every client answers this with a refusal. The library's own keep-alive would also be sent
        // during a slow login, which OpenSSH takes for an error.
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
