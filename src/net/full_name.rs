//! The handshake as JSON, with names that an older release would refuse.
//!
//! Such a release hangs up on a name that is not basic, but passes over a field that it does not
//! know. So the name's own field has its basic form, and `full_name` has the whole of it.

use std::collections::BTreeMap;
use std::mem;

use serde::Deserialize;

use super::protocol::{Handshake, Offer, Terms};
use crate::engine::Name;

#[derive(Deserialize)]
struct Body {
    full_name: Name,
}

impl Handshake {
    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        let mut basic = self.clone();
        let Some(name) = basic.name_mut().filter(|name| **name != name.to_basic()) else {
            return serde_json::to_string(self);
        };
        let full_name = mem::replace(name, name.to_basic());
        let mut json = serde_json::to_value(basic)?;
        for body in json.as_object_mut().into_iter().flat_map(|json| json.values_mut()) {
            body["full_name"] = full_name.as_str().into();
        }
        Ok(json.to_string())
    }

    /// A full name that is no name here may be one in a later release, so the basic one stands.
    pub(super) fn from_json(json: &str) -> Option<Self> {
        let mut handshake: Self = serde_json::from_str(json).ok()?;
        let bodies: BTreeMap<String, Body> = serde_json::from_str(json).unwrap_or_default();
        if let (Some(name), Some(body)) = (handshake.name_mut(), bodies.values().next()) {
            *name = body.full_name;
        }
        Some(handshake)
    }

    fn name_mut(&mut self) -> Option<&mut Name> {
        match self {
            Self::Offer(Offer { host: name, .. })
            | Self::Play { name, .. }
            | Self::Watch { name, .. }
            | Self::Welcome { terms: Terms { guest: name, .. }, .. } => Some(name),
            Self::Hello { .. } | Self::Refused(_) => None,
        }
    }
}
