//! Names for the parameters of starter code.

use judge_model::problem::Signature;

/// Arguments go by position, so a parameter with a reserved name can take another.
pub fn without_reserved(
    mut signature: Signature,
    is_reserved: impl Fn(&str, &Signature) -> bool,
) -> Signature {
    while let Some(index) =
        signature.params.iter().position(|param| is_reserved(&param.name, &signature))
    {
        let old = &signature.params[index].name;
        // Some languages reserve a name for its first underscores, whatever follows them.
        let mut name = if old.starts_with('_') { format!("arg{old}") } else { format!("{old}_") };
        while signature.params.iter().any(|param| param.name == name) {
            name.push('_');
        }
        signature.params[index].name = name;
    }
    signature
}

pub fn is_among(name: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| word == name)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use judge_model::problem::Param;
    use judge_model::value::strategies::seeded;
    use judge_model::value::{Scalar, Type};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn names_stay_valid_and_distinct(
            names in prop::collection::hash_set("_{0,2}(a|in|EOF|_|_1)(_|_len){0,2}", 0..8)
        ) {
            let ty = Type { scalar: Scalar::Int, depth: 1 };
            let params = names.iter().map(|name| Param::unbounded(name, ty)).collect();
            let given = Signature::function(params, ty);
            for language in crate::language::ALL {
                let params = without_reserved(given.clone(), language.is_reserved).params;
                let renamed: HashSet<_> = params.iter().map(|param| &param.name).collect();
                prop_assert_eq!(renamed.len(), names.len());
                prop_assert!(renamed.iter().all(|name| Param::is_valid_name(name)));
            }
        }
    }
}
