//! The properties of the map itself.

use super::{
    element::Element,
    meaning::Meaning,
    remarks::{Remarks, list},
};
use crate::{Error, Result, RuleSet, Rules, Tile, custom_keys::PREFIX, error::quote, format::ReadOptions};

const KEYS: [&str; 6] = ["rules", "edge", "finish", "limit", "title", "empty"];

pub(super) struct Settings<'a> {
    /// The one that the options or the map name.
    pub rule_set: Option<RuleSet>,
    pub rules: Rules,
    pub title: &'a str,
    pub custom_keys: Vec<(String, String)>,
    /// What a place with no tile is.
    pub empty: Option<Meaning>,
}

impl<'a> Settings<'a> {
    pub fn read(map: &'a Element, options: &ReadOptions, remarks: &mut Remarks) -> Result<Self> {
        let stated = ReadOptions {
            edge: parse(map, "edge", str::parse)?,
            finish: parse(map, "finish", str::parse)?,
            limit: parse(map, "limit", parse_limit)?,
            ..ReadOptions::default()
        };
        let stated_rule_set = parse(map, "rules", str::parse)?;
        if stated_rule_set.is_none() {
            // These may be a game's own properties, with another sense.
            let said = KEYS[1..4].iter().filter_map(|key| Some(format!("{key} {}", map.property(key)?)));
            remarks.notes.extend(said);
        }
        let rule_set = options.rules.or(stated_rule_set);
        let (mut custom_keys, mut others) = (Vec::new(), Vec::new());
        for (name, text) in map.properties() {
            match name.split_at_checked(PREFIX.len()) {
                Some((prefix, rest)) if prefix.eq_ignore_ascii_case(PREFIX) => {
                    custom_keys.push((format!("{PREFIX}{rest}"), text.to_owned()));
                }
                _ if KEYS.iter().any(|key| key.eq_ignore_ascii_case(name)) => {}
                _ => others.push(quote(name)),
            }
        }
        if !others.is_empty() {
            remarks.notes.push(format!("unused properties: {}", list(others)));
        }
        Ok(Self {
            rule_set,
            rules: options.override_rules(stated.override_rules(rule_set.unwrap_or_default().rules())),
            title: map.property("title").unwrap_or_default(),
            custom_keys,
            empty: parse(map, "empty", parse_empty)?,
        })
    }
}

fn parse<T>(map: &Element, key: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    map.property(key).map(parse).transpose().map_err(|error| {
        let cure = error.help_parts().cloned().unwrap_or_default();
        map.error(format!("has a wrong property `{key}`: {}", error.message()), cure)
    })
}

fn parse_limit(text: &str) -> Result<Option<u32>> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    let error = || Error::invalid(format!("{} is not a limit", quote(text)));
    text.parse().map(Some).map_err(|_| error().with_help("write a number of moves, or none"))
}

fn parse_empty(text: &str) -> Result<Meaning> {
    let fills = |meaning: &Meaning| {
        meaning.is_obstacle()
            || matches!(meaning, Meaning::Ground | Meaning::Tile(Tile::Floor | Tile::Ice | Tile::Hole))
    };
    Meaning::named(text).filter(fills).ok_or_else(|| {
        Error::invalid(format!("{} cannot fill the empty places", quote(text)))
            .with_help("use ground, floor, ice, wall, block or hole")
    })
}
