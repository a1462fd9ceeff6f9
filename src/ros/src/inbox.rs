//! A node's subscriptions, merged into one sequence of events on the spin thread.

use crate::{Error, Node, Topic};
use futures::stream::{BoxStream, Stream, StreamExt};
use r2r::{QosProfile, WrappedTypesupport};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

/// The next item of a stream, if it is already there.
pub fn ready<T>(stream: &mut (impl Stream<Item = T> + Unpin)) -> Option<T> {
    match stream.poll_next_unpin(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(item) => item,
        Poll::Pending => None,
    }
}

/// Drain it after every spin: r2r drops the newest messages of a subscription that has ten waiting.
pub struct Inbox<Event> {
    sources: Vec<Source<Event>>,
}

struct Source<Event> {
    events: BoxStream<'static, Event>,
    watch: Option<Watch>,
}

struct Watch {
    topic: Topic,
    /// `None` for a topic that may rightly stay silent.
    silence_limit: Option<Duration>,
    heard: Instant,
}

impl<Event> Default for Inbox<Event> {
    fn default() -> Self {
        Self { sources: Vec::new() }
    }
}

impl<Event: 'static> Inbox<Event> {
    /// Events of sources that were added earlier come first.
    pub fn add<T>(
        &mut self,
        stream: impl Stream<Item = T> + Send + 'static,
        event: impl FnMut(T) -> Event + Send + 'static,
    ) {
        self.sources.push(Source { events: stream.map(event).boxed(), watch: None });
    }

    /// Subscribes. With a `silence_limit`, [`Inbox::problems`] explains a longer silence.
    pub fn subscribe<T: WrappedTypesupport + Send + 'static>(
        &mut self,
        node: &mut Node,
        name: &str,
        qos: QosProfile,
        silence_limit: Option<Duration>,
        event: impl FnMut(T) -> Event + Send + 'static,
    ) -> Result<(), Error> {
        let watch =
            Watch { topic: Topic::of::<T>(node.resolve(name)?, &qos), silence_limit, heard: Instant::now() };
        let events = node.ros.subscribe(name, qos)?.map(event).boxed();
        self.sources.push(Source { events, watch: Some(watch) });
        Ok(())
    }

    pub fn take(&mut self) -> Option<Event> {
        self.sources.iter_mut().find_map(|source| {
            let event = ready(&mut source.events)?;
            if let Some(watch) = &mut source.watch {
                watch.heard = Instant::now();
            }
            Some(event)
        })
    }

    /// One sentence for each publisher that cannot be heard and each topic that has fallen silent.
    pub fn problems(&self, node: &Node) -> Vec<String> {
        let explain = |watch: &Watch| {
            let silent = watch.silence_limit.is_some_and(|limit| watch.heard.elapsed() > limit);
            watch.topic.explain(&node.publishers(&watch.topic.name), silent)
        };
        self.sources.iter().filter_map(|source| explain(source.watch.as_ref()?)).collect()
    }
}
