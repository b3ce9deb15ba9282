//! The SSH server: binding the port, and accepting connections until the host stops hosting.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use hus_language::t;
use russh::{
    MethodKind, SshId,
    keys::{HashAlg, PrivateKey},
    server::Config,
};
use tokio::{
    runtime,
    sync::{Semaphore, oneshot},
    task::{JoinSet, yield_now},
    time::{sleep, timeout},
};

use super::{
    addresses,
    code::Authenticator,
    connection::{self, ServerState},
    host_key,
    limits::{BYTES_A_SECOND, GUEST_CONNECTIONS, TIMEOUTS, Timeouts},
    pending::PendingConnections,
};
use crate::{
    runner::{Admissions, Invitation, spawn_network_thread},
    store::{Home, languages::Languages},
};

/// The default port. It is fixed so that a router's port forwarding keeps working between games.
const USUAL_PORT: u16 = 4816;
const AFTER_A_FAILED_ACCEPT: Duration = Duration::from_millis(10);

/// A handle to the running server. Dropping it closes the port, and blocks for up to the `farewell`
/// timeout while the connections send their final output.
struct Server {
    stop: Option<oneshot::Sender<()>>,
    ended: mpsc::Receiver<()>,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.take();
        _ = self.ended.recv();
    }
}

/// Starts the SSH server. This is the program's implementation of [`crate::runner::Serve`].
pub fn serve(
    home: &Home,
    listen: Option<SocketAddr>,
    admissions: Admissions,
) -> Result<(Invitation, Box<dyn Send>)> {
    serve_with(TIMEOUTS, home, listen, admissions)
}

pub(super) fn serve_with(
    timeouts: Timeouts,
    home: &Home,
    listen: Option<SocketAddr>,
    admissions: Admissions,
) -> Result<(Invitation, Box<dyn Send>)> {
    let key = host_key::load_or_make(home)?;
    let authenticator = Authenticator::new(
        &key,
        admissions.invitation_id().context("the table has no guest's seat")?,
    )?;
    let listener = bind(listen)?;
    let bound = listener.local_addr()?;
    let mut addresses = addresses::leading_to(bound.ip());
    let invitation = Invitation {
        guest_code: authenticator.guest_code.to_string(),
        watcher_code: authenticator.watcher_code.to_string(),
        port: bound.port(),
        address: addresses.remove(0),
        other_addresses: addresses,
        fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
    };

    let guest_connections = Semaphore::new(GUEST_CONNECTIONS);
    let server = ServerState {
        config: Arc::new(config(key)),
        authenticator: Arc::new(authenticator),
        admissions,
        languages: Arc::new(Languages::load(home)),
        timeouts,
        guest_connections,
    };
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let ((stop, stopped), (running, ended)) = (oneshot::channel(), mpsc::channel());
    spawn_network_thread(move || {
        runtime.block_on(accept_until(stopped, listener, Arc::new(server)));
        drop((runtime, running));
    })?;
    Ok((invitation, Box::new(Server { stop: Some(stop), ended })))
}

/// Binds to `listen`. Without it, binds to [`USUAL_PORT`] on all IPv4 interfaces, or to any free
/// port if that one is in use.
fn bind(listen: Option<SocketAddr>) -> Result<TcpListener> {
    let on = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let address = listen.unwrap_or(on(USUAL_PORT));
    let bound = match TcpListener::bind(address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && listen.is_none() => {
            TcpListener::bind(on(0))
        }
        bound => bound,
    };
    let in_plain_words = |error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => io::Error::other(t!(hosting_port_in_use)),
        ErrorKind::AddrNotAvailable => io::Error::other(t!(hosting_foreign_address)),
        _ => error,
    };
    bound
        .map_err(in_plain_words)
        .with_context(|| t!(hosting_cannot_listen, address = address.to_string()))
}

fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-hus".into());
    config.keys = vec![key];
    config.methods = [MethodKind::KeyboardInteractive][..].into();
    config.max_auth_attempts = 3;
    config.max_channels = 4;
    config.window_size = BYTES_A_SECOND as u32;
    // Turn off russh's login delay and idle timeout: `Authenticator` and `connection::run` apply
    // their own.
    config.auth_rejection_time = Default::default();
    config.inactivity_timeout = None;
    config
}

async fn accept_until(
    mut stopped: oneshot::Receiver<()>,
    listener: tokio::net::TcpListener,
    server: Arc<ServerState>,
) {
    let (mut pending, mut connections, started) =
        (PendingConnections::default(), JoinSet::new(), Instant::now());
    loop {
        let accepted = tokio::select! {
            _ = &mut stopped => break,
            accepted = listener.accept() => accepted,
        };
        match accepted {
            Ok((socket, peer)) => {
                if let Some(eviction) = pending.enter(peer.ip(), started.elapsed().as_secs()) {
                    connections.spawn(connection::run(socket, eviction, server.clone()));
                }
            }
            // The error affects only one connection, or is a shortage of resources that may pass.
            Err(_) => sleep(AFTER_A_FAILED_ACCEPT).await,
        }
        while connections.try_join_next().is_some() {}
        yield_now().await;
    }
    drop((listener, pending));
    let all_ended = async { while connections.join_next().await.is_some() {} };
    _ = timeout(server.timeouts.farewell, all_ended).await;
}
