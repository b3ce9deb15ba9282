//! Reading no faster than the limit, whatever the bytes are.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, ReadBuf},
    time::{Instant, Sleep, sleep},
};

use super::limits::BYTES_A_SECOND;

const SECOND: Duration = Duration::from_secs(1);

pub struct Throttled<R> {
    reader: R,
    /// The end of the present second, and the bytes that may still be read in it.
    second: Pin<Box<Sleep>>,
    allowed: usize,
}

impl<R> Throttled<R> {
    pub fn new(reader: R) -> Throttled<R> {
        Throttled { reader, second: Box::pin(sleep(SECOND)), allowed: BYTES_A_SECOND }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Throttled<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowed == 0 {
            ready!(self.second.as_mut().poll(cx));
        }
        if self.second.deadline() <= Instant::now() {
            self.second.as_mut().reset(Instant::now() + SECOND);
            self.allowed = BYTES_A_SECOND;
        }
        let room = self.allowed.min(buffer.remaining());
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(room));
        ready!(Pin::new(&mut self.reader).poll_read(cx, &mut part))?;
        let length = part.filled().len();
        buffer.advance(length);
        self.allowed -= length;
        Poll::Ready(Ok(()))
    }
}
