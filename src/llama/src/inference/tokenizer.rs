//! Tokenizing text as text, for the prompt and for the grammar.

use llama_cpp_2::model::LlamaModel;
use llama_cpp_2::sampling::LlamaSampler;
use llama_cpp_2::token::LlamaToken;
use llama_cpp_2::token_type::LlamaTokenAttr;
use llguidance::toktrie::{TokEnv, TokTrie, TokenId, TokenizerEnv};
use std::sync::Arc;

/// Never yields a special token, whatever `text` spells.
pub fn plain(model: &LlamaModel, text: &str) -> Vec<LlamaToken> {
    let vocabulary = model.vocab();
    let mut tokens = Vec::new();
    for token in vocabulary.tokenize(text.as_bytes(), false, false) {
        // llama.cpp matches user-defined markup, such as Qwen's <think>, even when told not to parse specials.
        let user_defined = vocabulary.attr(token).contains(LlamaTokenAttr::UserDefined);
        match user_defined.then(|| vocabulary.token_to_piece(token, true, None)).as_deref() {
            Some([bracket @ (b'<' | b'['), rest @ ..]) => {
                tokens.extend(vocabulary.tokenize(&[*bracket], false, false));
                tokens.extend(vocabulary.tokenize(rest, false, false));
            }
            _ => tokens.push(token),
        }
    }
    tokens
}

/// Gives llguidance the model's real tokenizer, without which it forces no tokens.
pub struct GrammarTokenizer {
    model: Arc<LlamaModel>,
    vocabulary: TokEnv,
}

impl GrammarTokenizer {
    pub fn new(model: Arc<LlamaModel>) -> Self {
        Self { vocabulary: LlamaSampler::llguidance_tok_env(&model), model }
    }
}

impl TokenizerEnv for GrammarTokenizer {
    fn tok_trie(&self) -> &TokTrie {
        self.vocabulary.tok_trie()
    }

    fn tokenize_bytes(&self, bytes: &[u8]) -> Vec<TokenId> {
        let trie = self.tok_trie();
        let tokens = trie.tokenize_with_greedy_fallback(bytes, |text| {
            plain(&self.model, text).iter().map(|token| token.0.cast_unsigned()).collect()
        });
        // SentencePiece puts a space in front, which the grammar does not allow.
        if trie.decode_raw(&tokens) == bytes { tokens } else { trie.greedy_tokenize(bytes) }
    }
}
