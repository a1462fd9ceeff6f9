//! A llama.cpp context that knows which tokens its KV cache holds.

use super::backend;
use bt_agent_model::{Cancel, ModelError};
use llama_cpp_2::context::LlamaContext;
use llama_cpp_2::context::params::LlamaContextParams;
use llama_cpp_2::llama_batch::LlamaBatch;
use llama_cpp_2::model::LlamaModel;
use llama_cpp_2::token::LlamaToken;
use std::num::NonZeroU32;

/// Small, because a cancel is only seen between batches.
const BATCH: usize = 64;

pub struct Context<'a> {
    inner: LlamaContext<'a>,
    size: usize,
    tokens: Vec<LlamaToken>,
    /// How many of `tokens` are a prefix that was read in batches of its own.
    prefix: usize,
}

impl<'a> Context<'a> {
    pub fn new(model: &'a LlamaModel, threads: usize, size: usize) -> Result<Self, String> {
        let parameters = LlamaContextParams::default()
            .with_n_ctx(NonZeroU32::new(size as u32))
            .with_n_batch(BATCH as u32)
            .with_n_ubatch(BATCH as u32)
            .with_n_threads(threads as i32)
            .with_n_threads_batch(threads as i32)
            // On a CPU it is slower, and its sums depend on the number of threads.
            .with_flash_attention_policy(llama_cpp_sys_2::LLAMA_FLASH_ATTN_TYPE_DISABLED);
        let inner = backend::create(|backend| model.new_context(backend, parameters))?;
        Ok(Self { inner, size, tokens: Vec::new(), prefix: 0 })
    }

    /// Logits differ slightly with how tokens were batched. Keeping nothing of the last task but a
    /// prefix that is always batched alike makes a task's result independent of those before it.
    pub fn forget_task(&mut self) {
        self.rewind(self.prefix);
    }

    /// Leaves exactly `prefix` and `task` in the cache, reading only what is not there yet.
    pub fn read(
        &mut self,
        prefix: &[LlamaToken],
        task: &[LlamaToken],
        cancel: &Cancel,
    ) -> Result<(), ModelError> {
        self.fits(prefix.len() + task.len())?;
        if self.tokens[..self.prefix] == *prefix {
            // The last token is read in any case, for its logits.
            let wanted = &task[..task.len().saturating_sub(1)];
            let kept = self.tokens[self.prefix..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
            self.rewind(self.prefix + kept);
        } else {
            self.clear();
        }
        if self.tokens.is_empty() {
            self.append(prefix, cancel)?;
            self.prefix = prefix.len();
        }
        self.append(&task[self.tokens.len() - self.prefix..], cancel)
    }

    pub fn append(&mut self, tokens: &[LlamaToken], cancel: &Cancel) -> Result<(), ModelError> {
        self.fits(self.tokens.len() + tokens.len())?;
        for chunk in tokens.chunks(BATCH) {
            cancel.check()?;
            if let Err(error) = self.decode(chunk) {
                self.clear();
                return Err(ModelError::Failed(format!("llama.cpp: {error}")));
            }
            self.tokens.extend(chunk);
        }
        Ok(())
    }

    /// The scores of the token that follows those in the cache.
    pub fn logits(&self) -> &[f32] {
        self.inner.get_logits_ith(-1)
    }

    fn decode(&mut self, tokens: &[LlamaToken]) -> Result<(), Box<dyn std::error::Error>> {
        // llama.cpp continues the positions, and computes logits for the last token alone.
        Ok(self.inner.decode(&mut LlamaBatch::get_one(tokens)?)?)
    }

    fn fits(&self, length: usize) -> Result<(), ModelError> {
        if length > self.size {
            return Err(ModelError::ContextFull(format!("{length} tokens, with room for {}", self.size)));
        }
        Ok(())
    }

    /// A hybrid or recurrent model may refuse, and then everything is read again.
    fn rewind(&mut self, length: usize) {
        if length < self.tokens.len() && self.inner.kv_cache_seq_rm(0, Some(length as u32), None).is_err() {
            self.clear();
        }
        self.tokens.truncate(length);
    }

    fn clear(&mut self) {
        self.inner.clear_kv_cache();
        self.tokens.clear();
        self.prefix = 0;
    }
}
