//! The named models of config/models.yaml.

use crate::adapter::Adapter;
use crate::store::{HubFiles, Recipe, Store};
use serde::{Deserialize, Serialize};

const MODELS: &str = include_str!("../../../config/models.yaml");
const ADAPTERS: &[(&str, &[u8])] =
    &[("tiny.safetensors", include_bytes!("../../../config/tiny.safetensors"))];

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub name: String,
    pub description: String,
    /// Whether it is in the cache, so that opening it downloads and converts nothing.
    pub ready: bool,
}

pub fn catalogue() -> Vec<Entry> {
    let catalogue = Catalogue::embedded();
    let store = Store::of_user(false);
    let entry = |named: &Named| Entry {
        name: named.name.clone(),
        description: named.description.clone(),
        ready: store
            .as_ref()
            .is_ok_and(|store| catalogue.recipe(named).is_ok_and(|recipe| store.has(&recipe))),
    };
    catalogue.0.iter().map(entry).collect()
}

pub struct Catalogue(Vec<Named>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    name: String,
    description: String,
    pub context: usize,
    weights: Origin,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Gguf(HubFiles),
    Safetensors(HubFiles),
    /// A file in config/, which names its own base model.
    Adapter(String),
}

impl Catalogue {
    pub fn embedded() -> Self {
        Self(serde_saphyr::from_str(MODELS).expect("config/models.yaml is built in, and tested"))
    }

    pub fn find(&self, name: &str) -> Result<&Named, String> {
        self.0.iter().find(|named| named.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.0.iter().map(|named| named.name.as_str()).collect();
            let likeness = |known: &str| strsim::jaro_winkler(known, &name.to_lowercase());
            let nearest = names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let hint = nearest.filter(|known| likeness(known) > 0.7);
            format!(
                "there is no model `{name}`{} A model is one of {}, a GGUF file, an http(s):// URL or script:FILE",
                hint.map_or(".".to_owned(), |known| format!("; did you mean `{known}`?")),
                names.join(", ")
            )
        })
    }

    pub fn recipe<'a>(&'a self, named: &'a Named) -> Result<Recipe<'a>, String> {
        match &named.weights {
            Origin::Gguf(hub) => Ok(Recipe::Download(hub)),
            Origin::Safetensors(hub) => Ok(Recipe::Convert(hub, None)),
            Origin::Adapter(file) => {
                let embedded = ADAPTERS.iter().find(|(name, _)| name == file);
                let (_, bytes) = embedded.ok_or_else(|| format!("config/{file} is not built in"))?;
                self.adapted(
                    Adapter::read((*bytes).into()).map_err(|cause| format!("config/{file}: {cause}"))?,
                )
            }
        }
    }

    pub fn adapted(&self, adapter: Adapter) -> Result<Recipe<'_>, String> {
        Ok(Recipe::Convert(self.adaptable(&adapter.record.base)?, Some(adapter)))
    }

    pub fn adaptable(&self, base: &str) -> Result<&HubFiles, String> {
        match &self.find(base)?.weights {
            Origin::Safetensors(hub) => Ok(hub),
            _ => Err(format!("an adapter needs a safetensors base, which {base} is not")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_model_has_a_recipe() {
        let catalogue = Catalogue::embedded();
        for named in &catalogue.0 {
            assert_eq!(catalogue.recipe(named).err(), None, "{}", named.name);
        }
    }

    #[test]
    fn a_mistyped_name_gets_the_nearest() {
        let error = |name| Catalogue::embedded().find(name).err().unwrap();
        assert!(error("Qwen35-4B").contains("did you mean `qwen3.5-4b`?"));
        assert!(error("qwen").contains("did you mean `qwen3.5-9b`?"));
        assert!(!error("xyz").contains("did you mean"));
    }
}
