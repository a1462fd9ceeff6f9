//! Turns a SmolLM checkpoint from the hub into a Q8_0 GGUF, merging an adapter on the way.

use super::at;
use super::gguf::Gguf;
use super::tensor::Tensor;
use crate::adapter::{self, Adapter};
use safetensors::SafeTensors;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

/// Part of the cached file's name: raise it whenever the output changes.
pub const VERSION: u32 = 1;

const MOSTLY_Q8_0: u32 = 7;
const NORMAL_TOKEN: i32 = 1;
const CONTROL_TOKEN: i32 = 3;

/// A layer's weights, as transformers and llama.cpp name them.
const LAYER: [(&str, &str); 9] = [
    ("input_layernorm", "attn_norm"),
    ("self_attn.q_proj", "attn_q"),
    ("self_attn.k_proj", "attn_k"),
    ("self_attn.v_proj", "attn_v"),
    ("self_attn.o_proj", "attn_output"),
    ("post_attention_layernorm", "ffn_norm"),
    ("mlp.gate_proj", "ffn_gate"),
    ("mlp.up_proj", "ffn_up"),
    ("mlp.down_proj", "ffn_down"),
];

#[derive(Deserialize)]
struct Config {
    hidden_size: u32,
    intermediate_size: u32,
    max_position_embeddings: u32,
    num_attention_heads: u32,
    num_hidden_layers: u32,
    num_key_value_heads: u32,
    rms_norm_eps: f32,
    rope_theta: f32,
    bos_token_id: u32,
    eos_token_id: u32,
}

#[derive(Deserialize)]
struct Tokenizer {
    added_tokens: Vec<AddedToken>,
    model: BytePairs,
}

#[derive(Deserialize)]
struct AddedToken {
    id: usize,
}

#[derive(Deserialize)]
struct BytePairs {
    vocab: HashMap<String, usize>,
    merges: Vec<String>,
}

#[derive(Deserialize)]
struct TokenizerConfig {
    chat_template: String,
}

/// The files in `folder` have passed their checksums, so only the adapter can be malformed.
pub fn to_gguf(folder: &Path, adapter: Option<&Adapter>, output: &Path) -> Result<(), String> {
    let config: Config = read_json(&folder.join("config.json"))?;
    let mut gguf = Gguf::default();
    describe_network(&mut gguf, &config);
    describe_tokenizer(&mut gguf, &config, &read_json(&folder.join("tokenizer.json"))?);
    let stock: TokenizerConfig = read_json(&folder.join("tokenizer_config.json"))?;
    gguf.set(
        "tokenizer.chat_template",
        adapter.map_or(stock.chat_template.as_str(), |_| adapter::CHAT_TEMPLATE),
    );
    if let Some(adapter) = adapter {
        let record = serde_json::to_string(&adapter.record).map_err(|error| error.to_string())?;
        gguf.set(adapter::RECORD_KEY, record.as_str());
    }
    add_weights(&mut gguf, &config, &folder.join("model.safetensors"), adapter)?;
    File::create(output).and_then(|file| gguf.write(file)).map_err(at(output))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_slice(&fs::read(path).map_err(at(path))?).map_err(at(path))
}

fn describe_network(gguf: &mut Gguf, config: &Config) {
    gguf.set("general.architecture", "llama");
    gguf.set("general.file_type", MOSTLY_Q8_0);
    gguf.set("llama.block_count", config.num_hidden_layers);
    gguf.set("llama.context_length", config.max_position_embeddings);
    gguf.set("llama.embedding_length", config.hidden_size);
    gguf.set("llama.feed_forward_length", config.intermediate_size);
    gguf.set("llama.attention.head_count", config.num_attention_heads);
    gguf.set("llama.attention.head_count_kv", config.num_key_value_heads);
    gguf.set("llama.attention.layer_norm_rms_epsilon", config.rms_norm_eps);
    gguf.set("llama.rope.freq_base", config.rope_theta);
}

fn describe_tokenizer(gguf: &mut Gguf, config: &Config, tokenizer: &Tokenizer) {
    let mut tokens: Vec<&str> = tokenizer.model.vocab.keys().map(String::as_str).collect();
    tokens.sort_by_cached_key(|token| tokenizer.model.vocab[*token]);
    let is_added = |id| tokenizer.added_tokens.iter().any(|token| token.id == id);
    let types = (0..tokens.len()).map(|id| if is_added(id) { CONTROL_TOKEN } else { NORMAL_TOKEN });
    gguf.set("tokenizer.ggml.model", "gpt2");
    gguf.set("tokenizer.ggml.pre", "smollm");
    gguf.set("tokenizer.ggml.token_type", types.collect::<Vec<_>>());
    gguf.set("tokenizer.ggml.tokens", tokens);
    gguf.set("tokenizer.ggml.merges", tokenizer.model.merges.iter().map(String::as_str).collect::<Vec<_>>());
    gguf.set("tokenizer.ggml.bos_token_id", config.bos_token_id);
    gguf.set("tokenizer.ggml.eos_token_id", config.eos_token_id);
    gguf.set("tokenizer.ggml.add_bos_token", false);
}

fn add_weights(
    gguf: &mut Gguf,
    config: &Config,
    path: &Path,
    adapter: Option<&Adapter>,
) -> Result<(), String> {
    let bytes = fs::read(path).map_err(at(path))?;
    let base = SafeTensors::deserialize(&bytes).map_err(at(path))?;
    let lora = adapter.map(|adapter| SafeTensors::deserialize(&adapter.bytes)).transpose();
    let lora = lora.map_err(|error| error.to_string())?;
    // The output layer is tied to the embeddings, which llama.cpp assumes when it finds none.
    let mut names = vec![
        ("model.embed_tokens".to_owned(), "token_embd".to_owned()),
        ("model.norm".to_owned(), "output_norm".to_owned()),
    ];
    for layer in 0..config.num_hidden_layers {
        names.extend(
            LAYER.map(|(from, to)| (format!("model.layers.{layer}.{from}"), format!("blk.{layer}.{to}"))),
        );
    }
    let mut unused = lora.as_ref().map_or(0, SafeTensors::len);
    for (from, to) in names {
        let mut tensor = Tensor::read(&base, &format!("{from}.weight"))?;
        let (a, b) = (format!("{from}.lora_a"), format!("{from}.lora_b"));
        if let Some(lora) = lora.as_ref().filter(|lora| lora.tensor(&a).is_ok()) {
            let merged = tensor.add_product(&Tensor::read(lora, &b)?, &Tensor::read(lora, &a)?);
            merged.map_err(|cause| format!("the adapter does not fit {from}: {cause}"))?;
            unused -= 2;
        }
        if to.ends_with("attn_q") {
            tensor.interleave_heads(config.num_attention_heads as usize);
        } else if to.ends_with("attn_k") {
            tensor.interleave_heads(config.num_key_value_heads as usize);
        }
        gguf.add(&format!("{to}.weight"), &tensor);
    }
    if unused > 0 {
        return Err(format!("{unused} of the adapter's tensors belong to no weight of its base model"));
    }
    Ok(())
}
