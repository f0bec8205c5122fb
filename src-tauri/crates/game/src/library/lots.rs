//! The parking lots of the menu: the tiers of the built-in library, the daily lots and the new puzzles.

use greenwave_parking::{Lot, Puzzle};
use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::menu::MenuBuilder;
use super::progress::LOT_STARS;
use super::{Card, Choice, Library, Shelf, Thumbnail};
use crate::daily;
use crate::parking::{self, Browser, LotFilter, LotListing, LotTally, Pack, Tier};
use crate::play::work::lot_edition;
use crate::saves::{LotStars, Source};

/// The lots on a tier's [`Shelf`], which are those of 0.1.0.
const ON_SHELF: usize = 12;
/// Fills rows of four, six or eight cards.
const ON_PAGE: usize = 24;

/// One page of a tier.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TierPage {
    pub listing: LotListing,
    /// One for each of the listing's numbers, without its picture.
    pub cards: Vec<Card>,
    /// The lot to play next: the open one until it is won, and then the listing's next unsolved.
    pub up_next: Option<usize>,
}

impl Library {
    /// How much of each tier is solved.
    pub fn tier_tallies(&mut self) -> Vec<(Tier, LotTally)> {
        Tier::ALL.map(|tier| (tier, LotTally::of(&self.tier_stars(tier)))).into()
    }

    /// Without `around`, it is the page of the lot to play next.
    pub(crate) fn tier_page(
        &mut self,
        tier: Tier,
        filter: LotFilter,
        around: Option<usize>,
        open: Option<&Source>,
    ) -> TierPage {
        let (pack, stars) = (Pack::from(tier), self.tier_stars(tier));
        let open_number = match open {
            Some(Source::Lot { id, .. }) => tier.number_of(id),
            _ => None,
        };
        let browser = Browser { pack: &pack, stars: &stars, open: open_number, page_size: ON_PAGE };
        let is_under_way =
            |&it: &usize| !stars[it - 1].won && filter.par.is_none_or(|par| pack.par(it) == Some(par));
        let up_next = open_number.filter(is_under_way).or(browser.listing(filter, 1).next_unsolved);
        let listing = browser.listing(filter, around.or(up_next).or(open_number).unwrap_or(1));
        let mut builder = MenuBuilder { library: self, open, draws: false };
        let cards = listing.numbers.iter().filter_map(|&number| builder.tier_card(tier, number)).collect();
        TierPage { listing, cards, up_next }
    }

    pub(crate) fn lot_stars(&mut self, keys: &[String]) -> Vec<LotStars> {
        self.saves.lot_stars(keys)
    }

    /// How many lots have been won of a pack that isn't open. `home` is its file, or its pasted text.
    pub(super) fn solved_in(&mut self, home: &Source, lots: &[Puzzle]) -> usize {
        let source = |(it, number): (&Puzzle, usize)| match home {
            Source::File { path, .. } => Source::File { path: path.clone(), number },
            _ => Source::Text { id: lot_edition(&it.lot) },
        };
        LotTally::of(&self.lot_stars(&Vec::from_iter(lots.iter().zip(1..).map(|it| source(it).key())))).solved
    }

    fn tier_stars(&mut self, tier: Tier) -> Vec<LotStars> {
        self.lot_stars(Pack::from(tier).record_keys(|number| tier.rows()[number - 1].source(tier).key()))
    }
}

impl MenuBuilder<'_> {
    pub(super) fn tier_shelf(&mut self, tier: Tier) -> Shelf {
        let cards = (1..=ON_SHELF).filter_map(|number| self.tier_card(tier, number)).collect();
        let summary = match (tier, tier.moves().into_inner()) {
            (Tier::Legend, (least, _)) => message!(TierMovesFrom { least }),
            (_, (least, most)) => message!(TierMoves { least, most }),
        };
        Shelf { title: tier.name().into(), summary: summary.into(), landscape: None, cards }
    }

    /// The lot is read only for a picture.
    pub(super) fn tier_card(&mut self, tier: Tier, number: usize) -> Option<Card> {
        let row = tier.rows().get(number.checked_sub(1)?)?;
        let title = message!(TitleBuiltInLot { tier: tier.name(), number });
        let (card, record) = self.card(Choice::Lot { tier, number }, &row.source(tier), title, LOT_STARS);
        let picture = self.draws.then(|| Thumbnail::of_lot(&row.lot(), Some(row.par)));
        Some(Card {
            picture,
            has_picture: true,
            par_moves: Some(row.par),
            best: record.best(&row.id()),
            ..card
        })
    }

    pub(super) fn made_card(&mut self, source: Source) -> Option<Card> {
        let Source::Lot { tier, id } = source.clone() else { return None };
        let lot = self.library.made_lot(&source)?;
        let title = message!(TitleNewLot { tier: tier.name() });
        Some(self.kept_lot_card(Choice::MadeLot { tier, id }, &source, title, Some(lot), None))
    }

    pub(super) fn daily_lot_card(&mut self, date: &str) -> Card {
        let (choice, source) =
            (Choice::DailyLot { date: date.into() }, Source::DailyLot { date: date.into() });
        let (lot, par) = (self.library.made_lot(&source), daily::date(date).map(parking::daily::par));
        self.kept_lot_card(choice, &source, message!(TitleDailyLot { date }), lot, par)
    }

    /// How many daily lots in a row have been won, up to the first of `dates`.
    pub(super) fn lot_streak(&mut self, dates: &[String]) -> u32 {
        dates.first().and_then(|today| daily::date(today)).map_or(0, |today| {
            daily::streak(today, |day| {
                !self.library.stars(&Source::DailyLot { date: day.to_string() }).is_empty()
            })
        })
    }

    /// The tier of the built-in lot that is open.
    pub(super) fn open_tier(&self) -> Option<Tier> {
        let Source::Lot { tier, id } = self.open? else { return None };
        tier.number_of(id).map(|_| *tier)
    }

    /// For a lot that is kept in its record once it has been made.
    fn kept_lot_card(
        &mut self,
        choice: Choice,
        source: &Source,
        title: Message,
        lot: Option<Lot>,
        par: Option<u32>,
    ) -> Card {
        let (card, record) = self.card(choice, source, title, LOT_STARS);
        let card = Card { par_moves: par, ..card };
        let Some(lot) = lot else { return card };
        let picture = self.draws.then(|| Thumbnail::of_lot(&lot, par));
        Card { picture, has_picture: true, best: record.best(&lot_edition(&lot)), ..card }
    }
}
