//! Draws a phrase from a pattern: `(a|b|)` is a choice, which may nest, and so is a top-level `a|b`.

use rand::RngExt;
use rand::rngs::StdRng;

pub fn draw(pattern: &str, random: &mut StdRng) -> String {
    alternatives(&mut pattern.chars(), random).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Reads up to the closing bracket or the end.
fn alternatives(pattern: &mut std::str::Chars<'_>, random: &mut StdRng) -> String {
    let (mut finished, mut current) = (Vec::new(), String::new());
    loop {
        match pattern.next() {
            None | Some(')') => break,
            Some('(') => current += &alternatives(pattern, random),
            Some('|') => finished.push(std::mem::take(&mut current)),
            Some(character) => current.push(character),
        }
    }
    finished.push(current);
    finished.swap_remove(random.random_range(0..finished.len()))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use std::collections::BTreeSet;

    #[test]
    fn draws_every_alternative_and_no_other() {
        let mut random = rand::rngs::StdRng::seed_from_u64(0);
        let drawn: BTreeSet<String> =
            (0..100).map(|_| super::draw("go (up|(far|) out) now | stop", &mut random)).collect();
        assert_eq!(Vec::from_iter(drawn), ["go far out now", "go out now", "go up now", "stop"]);
    }
}
