//! Fails unless a crate keeps all that its release promised. Usage: `api RELEASED.json TODAY.json`
//!
//! Both files are rustdoc's. Additions pass; a signature that changes fails, even to a wider one.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

fn main() -> Result<ExitCode> {
    let [released, today] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: api RELEASED.json TODAY.json");
    };
    let read = |path: &str| promises(path).with_context(|| format!("cannot read {path}"));
    let (promised, kept) = (read(released)?, read(today)?);
    let broken: Vec<_> = promised.difference(&kept).map(String::as_str).collect();
    if !broken.is_empty() {
        eprintln!("error: the released API is broken. It had:\n{}", broken.join("\n"));
        return Ok(ExitCode::FAILURE);
    }
    println!("{today} keeps all {} promises of the release", promised.len());
    Ok(ExitCode::SUCCESS)
}

/// A line for each public item and impl, and one for each item that may gain no member.
fn promises(path: &str) -> Result<BTreeSet<String>> {
    // Blanket impls follow from the others, and come and go with the dependencies.
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
    let docs: Crate = serde_json::from_slice(&fs::read(path)?)?;
    let mut lines = BTreeSet::new();
    for item in api.items() {
        lines.insert(item.to_string());
        if let Some(members) = docs.index.get(&item.id()).and_then(|item| closed(item, &docs)) {
            let names = members.iter().filter_map(|id| docs.index[id].name.as_deref());
            lines.insert(format!("{item} with only {:?}", BTreeSet::from_iter(names)));
        }
    }
    Ok(lines)
}

/// The members of an item, if a user's `match`, literal or `impl` may list them all.
fn closed(item: &Item, docs: &Crate) -> Option<Vec<Id>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    match &item.inner {
        ItemEnum::Enum(it) => Some(it.variants.clone()),
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Unit => Some(Vec::new()),
            StructKind::Tuple(fields) => fields.iter().copied().collect(),
            StructKind::Plain { fields, has_stripped_fields } => {
                (!has_stripped_fields).then(|| fields.clone())
            }
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Plain => Some(Vec::new()),
            VariantKind::Tuple(fields) => fields.iter().copied().collect(),
            VariantKind::Struct { fields, .. } => Some(fields.clone()),
        },
        ItemEnum::Trait(it) => {
            Some(it.items.iter().copied().filter(|id| is_required(&docs.index[id])).collect())
        }
        _ => None,
    }
}

fn is_required(member: &Item) -> bool {
    match &member.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        _ => true,
    }
}
