use crate::arguments::Arguments;
use crate::{Endpoint, Error, Parameters, RosClock, Shared, Topic};
use r2r::{Publisher, WrappedTypesupport};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::PathBuf;

/// What rmw calls the owner of an endpoint until its node has been announced.
const UNKNOWN_NODE: &str = "_NODE_NAME_UNKNOWN_";

/// An r2r node that knows its own names.
pub struct Node {
    pub ros: r2r::Node,
    pub clock: RosClock,
    arguments: Arguments,
}

impl Node {
    /// Joins the graph as the command line says, and reads the parameters.
    pub fn start<Own>(name: &str) -> Result<(Self, Parameters<Own>), Error>
    where
        Own: Default + Serialize + DeserializeOwned,
    {
        let words: Result<Vec<_>, _> = std::env::args_os().map(|word| word.into_string()).collect();
        let words = words.map_err(|word| Error::input(format!("the argument {word:?} is not UTF-8")))?;
        let arguments = Arguments::parse(&words)?;
        let ros = r2r::Node::create(r2r::Context::create()?, name, "")?;
        let parameters = {
            let given = ros.params.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            Parameters::read(given.iter().map(|(name, parameter)| (name.as_str(), &parameter.value)))?
        };
        tracing::info!(
            "{} starts with {}",
            ros.fully_qualified_name()?,
            serde_json::Value::from(parameters.values())
        );
        Ok((Self { ros, clock: RosClock::new(parameters.shared.use_sim_time), arguments }, parameters))
    }

    /// The name that `topic` has in the graph.
    pub fn resolve(&self, topic: &str) -> Result<String, Error> {
        self.arguments.resolve(topic, &self.ros.name()?, &self.ros.namespace()?)
    }

    /// Everything that publishes on a resolved topic, of whatever type.
    pub fn publishers(&self, topic: &str) -> Vec<Endpoint> {
        let found = self.ros.get_publishers_info_by_topic(topic, false).unwrap_or_default();
        let endpoints = found.into_iter().map(|info| Endpoint {
            node: (info.node_name != UNKNOWN_NODE)
                .then(|| format!("{}/{}", info.node_namespace.trim_end_matches('/'), info.node_name)),
            participant: std::array::from_fn(|index| info.endpoint_gid[index]),
            topic: Topic::new(topic.to_owned(), info.topic_type, &info.qos_profile),
        });
        endpoints.collect()
    }

    /// The `state_dir` parameter, or a folder of this namespace's own, created if need be.
    pub fn state_dir(&self, parameters: &Shared) -> Result<PathBuf, Error> {
        let folder = match &parameters.state_dir {
            Some(folder) => folder.clone(),
            None => {
                let home =
                    std::env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|home| home.is_absolute());
                let home = home.or_else(|| Some(std::env::home_dir()?.join(".local/state")));
                let home = crate::required("state_dir", home, "FOLDER, because this user has no home")?;
                // A ROS name holds neither a dot nor a hyphen, so no two namespaces share a folder.
                home.join("bt_agent").join(match self.ros.namespace()?.trim_start_matches('/') {
                    "" => "no-namespace".to_owned(),
                    namespace => namespace.replace('/', "."),
                })
            }
        };
        std::fs::create_dir_all(&folder)
            .map_err(|error| Error::input(format!("parameter state_dir: {}: {error}", folder.display())))?;
        Ok(folder)
    }
}

/// Publishes, and logs a failure: no caller can do better than to carry on.
pub fn send<Message: WrappedTypesupport + 'static>(publisher: &Publisher<Message>, message: &Message) {
    if let Err(error) = publisher.publish(message) {
        tracing::error!("could not publish a {}: {error}", crate::type_name::<Message>());
    }
}
