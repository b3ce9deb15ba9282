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
    gate::{Gate, Visitor},
    handler::{Arrival, Handler},
    limits::Times,
    lobby::Place,
    throttle::Throttled,
    visit::Visit,
};
use crate::{
    runner::{Door, Participant},
    wording::invitation as words,
};

/// How soon a connection finds that it has been dismissed.
const DISMISSAL_POLL: Duration = Duration::from_millis(200);

/// What all the connections of one invitation share.
pub struct Site {
    pub config: Arc<Config>,
    pub gate: Arc<Gate>,
    pub door: Door,
    pub times: Times,
    pub guest_connections: Semaphore,
}

/// Whatever goes wrong ends this connection, and is no concern of the host's.
pub async fn run(socket: TcpStream, place: Place, site: Arc<Site>) {
    _ = socket.set_nodelay(true);
    let (reader, writer) = socket.into_split();
    let stream = tokio::io::join(Throttled::new(reader), writer);
    let ((arrives, arrival), (gives_handle, handle)) = (oneshot::channel(), oneshot::channel());
    let handler = Handler::new(site.gate.clone(), site.times, arrives);
    let mut session = pin!(async {
        let (handle, session) = start_stream(site.config.clone(), stream, handler).await?;
        _ = gives_handle.send(handle);
        session.await
    });

    let handshake = async {
        let (handle, arrival) = (handle.await.ok()?, arrival.await.ok()?);
        Some((permit(&site, arrival.visitor).await, handle, arrival))
    };
    let (_permit, handle, arrival) = tokio::select! {
        Some(arrived) = handshake => arrived,
        () = sleep(site.times.handshake) => return,
        _ = place => return,
        _ = &mut session => return,
    };

    let Arrival { visitor, terminal, sent, channel } = arrival;
    let is_dumb = terminal.as_ref().is_some_and(|it| it.variables["TERM"] == "dumb");
    let participant = match visitor {
        _ if is_dumb => Err(words::DUMB_TERMINAL.into()),
        Visitor::Guest => Ok(site.door.admit_guest()),
        Visitor::Watcher => site.door.admit_watcher().ok_or_else(words::no_room_to_watch),
    };
    // It keeps a watcher's place until the connection has gone, so that their number is bounded.
    let visit = participant.map(|participant| Visit::start(participant, terminal, sent));
    let mut visit = match visit {
        Ok(visit) => visit,
        Err(refusal) => {
            let refuse = async {
                _ = channel.extended_data_bytes(1, refusal + "\r\n").await;
                close(&channel, 1).await;
            };
            _ = timeout(site.times.farewell, async { tokio::join!(refuse, session) }).await;
            return;
        }
    };

    let (participant, times) = (visit.participant.clone(), &site.times);
    let stop = visit.stop.clone();
    let overstays = async {
        while participant.dismissal().is_none() {
            sleep(DISMISSAL_POLL).await;
        }
        stop.raise();
        sleep(times.farewell).await;
    };
    tokio::select! {
        () = write_all(&mut visit.output, &channel, times) => {}
        () = until_dead(&handle, &participant, times) => return,
        () = overstays => return,
        _ = &mut session => return,
    }
    _ = timeout(times.farewell, async { tokio::join!(close(&channel, 0), session) }).await;
}

/// Each of the guest's connections dismisses the one before, so this never waits for long.
async fn permit(site: &Site, visitor: Visitor) -> Option<SemaphorePermit<'_>> {
    match visitor {
        Visitor::Guest => site.guest_connections.acquire().await.ok(),
        Visitor::Watcher => None,
    }
}

/// Until the front end has no more to say, or the other end takes no more.
async fn write_all(output: &mut Receiver<Vec<u8>>, channel: &ChannelWriteHalf<Msg>, times: &Times) {
    while let Some(bytes) = output.recv().await
        && let Ok(Ok(())) = timeout(times.dead, channel.data_bytes(bytes)).await
    {}
}

async fn close(channel: &ChannelWriteHalf<Msg>, exit_status: u32) {
    _ = channel.exit_status(exit_status).await;
    _ = channel.eof().await;
    _ = channel.close().await;
}

/// Tells the table when the other end stops answering, and when it answers again.
async fn until_dead(handle: &Handle, participant: &Participant, times: &Times) {
    loop {
        sleep(times.between_probes).await;
        // Every client answers this with a refusal. The library's own keep-alive would also be sent
        // during a slow login, which OpenSSH takes for an error.
        let mut answer = pin!(handle.cancel_forward_tcpip(String::new(), 0));
        if timeout(times.silent, &mut answer).await.is_err() {
            participant.set_silent(true);
            if timeout(times.dead, answer).await.is_err() {
                return;
            }
            participant.set_silent(false);
        }
    }
}
