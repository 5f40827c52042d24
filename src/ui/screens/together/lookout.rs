//! While a host is gone, a look out for their next game, so that nobody is left waiting in vain.

use crate::net::HostInfo;
use crate::play::Millis;
use crate::ui::screens::search::Search;
use crate::ui::screens::{Answer, Call, CallKind, Destination, Env, Outbox, Part};
use crate::ui::widgets::Skin;

#[derive(Default)]
pub struct Lookout {
    search: Option<Search<Option<HostInfo>>>,
    found: Option<HostInfo>,
    /// The id of an offer that the player has said no to.
    declined: Option<u64>,
}

impl Lookout {
    /// `lost` is the host, for as long as it cannot be reached.
    pub fn advance(&mut self, lost: Option<&HostInfo>, env: &Env) {
        let Some(lost) = lost else { return (self.search, self.found) = (None, None) };
        let search = self.search.get_or_insert_with(|| {
            let (lost, find_hosts) = (lost.clone(), env.find_hosts);
            Search::unhurried(env, move || lost.successor(find_hosts))
        });
        if let Some(found) = search.advance(env.now) {
            self.found = found.filter(|host| Some(host.offer.id) != self.declined);
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.search.as_ref()?.deadline()
    }

    pub fn call(&self, skin: &Skin) -> Option<Call> {
        let HostInfo { peer, offer, .. } = self.found.as_ref()?;
        let medium = format!("{} has a new {}", peer.name, skin.disguised("game"));
        let long = skin.word(&format!("{medium}: {}", offer.describe()), &medium).into();
        let short = skin.word("New game", "New job").into();
        Some(Call { texts: vec![long, medium, short], kind: CallKind::NewGame })
    }

    pub fn answer(&mut self, answer: Answer, part: Part, out: &mut Outbox) {
        match self.found.take() {
            Some(host) if answer == Answer::Yes => out.go(Destination::visit(host, part)),
            Some(host) => self.declined = Some(host.offer.id),
            None => {}
        }
    }
}
