//! Answering a connection's SSH requests.
//!
//! The handler grants a login by code, one session channel, a terminal, and a "shell" that is the
//! game. russh refuses every other kind of channel and all forwarding by default, and nothing here
//! overrides that.
//!
//! The code is sent as the user name, and it alone decides a login. Clients differ in the method
//! that they try first, so each method is accepted, with any password or key.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
};

use hus_language::t;
use russh::{
    Channel, ChannelId, ChannelWriteHalf, Error, Pty,
    keys::Certificate,
    server::{self, Auth, ChannelOpenHandle, Msg, Response, Session},
};
use tokio::sync::oneshot;

use super::{
    code::{Authenticator, RemoteRole},
    limits::{INPUT_PIECE, QUEUED_INPUT_PIECES, Timeouts},
};
use crate::{
    runner::{RemoteInput, WindowSize},
    tui::remote::RemoteTerminal,
};

/// The only environment variables accepted from a client. They select the colours, the language
/// and the character set, and are never put into a process's environment.
const VARIABLES: [&str; 6] = ["COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"];
/// A variable's value is cut to this many characters.
const LONGEST_VALUE: usize = 64;

/// A logged-in client's request to start the game, passed from the handler to its connection's
/// task.
pub struct ShellRequest {
    pub role: RemoteRole,
    pub terminal: Option<RemoteTerminal>,
    pub sent: Receiver<RemoteInput>,
    pub channel: ChannelWriteHalf<Msg>,
}

enum Login {
    NotTried,
    Failed,
    As(RemoteRole),
}

pub struct Handler {
    authenticator: Arc<Authenticator>,
    timeouts: Timeouts,
    login: Login,
    has_opened_channel: bool,
    /// The session channel, held here until the game starts and it moves into the [`ShellRequest`].
    channel: Option<ChannelWriteHalf<Msg>>,
    shell_request: Option<oneshot::Sender<ShellRequest>>,
    size: Option<WindowSize>,
    variables: HashMap<String, String>,
    /// The front end's input queue. It is `None` before the game starts, and after the client ends
    /// its input.
    input: Option<SyncSender<RemoteInput>>,
}

impl Handler {
    pub fn new(
        authenticator: Arc<Authenticator>,
        timeouts: Timeouts,
        shell_request: oneshot::Sender<ShellRequest>,
    ) -> Handler {
        Handler {
            authenticator,
            timeouts,
            login: Login::NotTried,
            has_opened_channel: false,
            channel: None,
            shell_request: Some(shell_request),
            size: None,
            variables: HashMap::new(),
            input: None,
        }
    }

    /// Returns whether the connection is logged in. Only the first user name is checked, so a
    /// connection has one guess however many login methods it tries.
    async fn is_let_in(&mut self, user: &str) -> bool {
        if let Login::NotTried = self.login {
            self.login = self
                .authenticator
                .authenticate(user, &self.timeouts)
                .await
                .map_or(Login::Failed, Login::As);
        }
        matches!(self.login, Login::As(_))
    }

    /// Answers the login methods that are accepted but not advertised: password, key and
    /// certificate. A wrong code closes the connection. After a mere rejection the paramiko client
    /// would repeat its request for the login service, which russh never answers a second time.
    async fn accept_or_hang_up(&mut self, user: &str) -> Result<Auth, Error> {
        if self.is_let_in(user).await { Ok(Auth::Accept) } else { Err(Error::NotAuthenticated) }
    }

    fn keep_variable(&mut self, name: &str, value: &str) {
        self.variables.insert(name.into(), value.chars().take(LONGEST_VALUE).collect());
    }

    /// Queues input for the front end. If the queue is full, returns an error, which ends the
    /// connection.
    fn pass_on(&self, sent: RemoteInput) -> Result<(), Error> {
        match self.input.as_ref().map(|input| input.try_send(sent)) {
            Some(Err(mpsc::TrySendError::Full(_))) => Err(Error::Disconnect),
            _ => Ok(()),
        }
    }
}

impl server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(if self.is_let_in(user).await { Auth::Accept } else { Auth::reject() })
    }

    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth, Error> {
        self.accept_or_hang_up(user).await
    }

    /// Sends no prompts. This method is offered because its instructions are the only way to show a
    /// user of `ssh` that their code was wrong.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(match response {
            Some(_) => return Err(Error::NotAuthenticated),
            None if self.is_let_in(user).await => Auth::Accept,
            None => Auth::Partial {
                name: "".into(),
                instructions: t!(goodbye_wrong_code).into(),
                prompts: Vec::new().into(),
            },
        })
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        _: server::PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        self.accept_or_hang_up(user).await
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        _: server::VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.accept_or_hang_up(user).await
    }

    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        _: &Certificate,
    ) -> Result<Auth, Error> {
        self.accept_or_hang_up(user).await
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // Only the first channel is accepted: dropping `reply` refuses any later one. The channel's
        // read half is dropped, because input arrives through `data`.
        if !std::mem::replace(&mut self.has_opened_channel, true) {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        lines: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.size = Some(WindowSize { columns, lines });
        self.keep_variable("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        if !VARIABLES.contains(&name) {
            return session.channel_failure(channel);
        }
        self.keep_variable(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (&Login::As(role), Some(channel), Some(shell_request)) =
            (&self.login, self.channel.take(), self.shell_request.take())
        else {
            return session.channel_failure(id);
        };
        let variables = std::mem::take(&mut self.variables);
        let terminal = self.size.map(|size| RemoteTerminal { size, variables });
        let (input, sent) = mpsc::sync_channel(QUEUED_INPUT_PIECES);
        self.input = Some(input);
        _ = shell_request.send(ShellRequest { role, terminal, sent, channel });
        session.channel_success(id)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        lines: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        let size = WindowSize { columns, lines };
        self.size = self.size.map(|_| size);
        self.pass_on(RemoteInput::Resize(size))
    }

    async fn data(&mut self, _: ChannelId, data: &[u8], _: &mut Session) -> Result<(), Error> {
        data.chunks(INPUT_PIECE)
            .try_for_each(|piece| self.pass_on(RemoteInput::Bytes(piece.into())))
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.input = None;
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.input = None;
        Ok(())
    }
}
