//! Everything that the level menu lists, with the player's progress.

use greenwave_parking::{Lot, Puzzle};
use greenwave_picture::map::{self, CampaignMap};
use greenwave_picture::traffic::LevelPicture;
use greenwave_traffic::analysis::Survey;
use greenwave_traffic::generate::Difficulty;
use greenwave_traffic::lanes::{Lane, lanes};
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::{Design, Level};
use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::progress::{LOT_STARS, TRAFFIC_STARS, WIN_ONLY};
use super::scores::standings;
use super::{Choice, EXAMPLE, Library, ScoreStanding, example};
use crate::campaign::{self, Stage};
use crate::daily;
use crate::open::Opened;
use crate::parking::{LotView, Session, Tier};
use crate::play::work::{fit_design, kept_edition, level_edition, lot_edition};
use crate::saves::{Best, Help, Record, Source, Star};
use crate::titles::endless_title;
use crate::traffic::LevelView;

#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct Menu {
    pub chapters: Vec<Shelf>,
    pub tiers: Vec<(Tier, Shelf)>,
    /// The lots that "New puzzle" has made, the latest first.
    pub made: Vec<Card>,
    /// One for each date that was asked for.
    pub daily: Vec<Card>,
    /// How many daily puzzles in a row have been won, up to the first of those dates.
    pub streak: u32,
    /// For each difficulty, the level that endless play has reached.
    pub endless: Vec<Card>,
    pub example: Card,
}

/// A chapter of the campaign, or a tier of lots.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct Shelf {
    pub title: String,
    pub summary: String,
    /// That of a chapter.
    pub landscape: Option<Landscape>,
    pub cards: Vec<Card>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Card {
    pub choice: Choice,
    pub title: String,
    /// Missing for a level that is still to be generated, and in a menu that was asked for without pictures.
    pub picture: Option<Thumbnail>,
    /// Whether [`crate::Game::card_picture`] has one.
    pub has_picture: bool,
    /// That of a lot, if it is known.
    pub par_moves: Option<u32>,
    pub offered: Vec<Star>,
    pub stars: Vec<Star>,
    pub best: Best,
    /// An optional level of the campaign that explains nothing.
    pub is_hard: bool,
    /// Whether it is open now.
    pub is_open: bool,
    /// On a traffic level: cost, delay and capacity.
    pub scores: Vec<ScoreStanding>,
    /// The help that the level was won with, until it is won without.
    pub help: Option<Help>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Thumbnail {
    /// With the roads of the player's current design.
    Traffic { level: LevelView, lanes: Vec<Lane> },
    Parking {
        #[serde(serialize_with = "crate::parking::with_thumbnail")]
        #[ts(as = "crate::parking::LotWithThumbnail")]
        lot: LotView,
        par: Option<u32>,
    },
}

impl Thumbnail {
    pub(crate) fn of_level(level: &Level, design: &Design) -> Self {
        let lanes = lanes(level, design);
        Self::Traffic { level: LevelView::with_thumbnail(level, &lanes), lanes }
    }

    /// With the design's signs and lights too, by which designs for one level often differ.
    pub(crate) fn of_design(level: &Level, design: &Design) -> Self {
        let survey = Survey::without_advice(level, design);
        let picture = LevelPicture::thumbnail(level, &survey.lanes).with_controls(level, design, &survey);
        Self::Traffic { level: LevelView::with_picture(level, picture), lanes: survey.lanes }
    }

    pub(crate) fn of_lot(lot: &Lot, par: Option<u32>) -> Self {
        Self::Parking { lot: Session::new(lot.clone()).view(), par }
    }
}

impl Library {
    pub(crate) fn menu(&mut self, dates: &[String], open: Option<&Source>, draws: bool) -> Menu {
        MenuBuilder { library: self, open, draws }.menu(dates)
    }

    /// A chapter is done when all its levels but the hard ones are won.
    pub fn campaign_map(&mut self) -> CampaignMap {
        let chapters = campaign::chapters().iter().map(|chapter| {
            let won = Vec::from_iter(chapter.stages.iter().map(|stage| !self.has_no_stars(stage)));
            let is_done = chapter.stages.iter().zip(&won).all(|(stage, &won)| won || stage.is_hard);
            map::Chapter::new(chapter.landscape(), won, is_done)
        });
        CampaignMap::new(&Vec::from_iter(chapters))
    }

    pub(crate) fn card_picture(&mut self, choice: &Choice) -> Option<Thumbnail> {
        MenuBuilder { library: self, open: None, draws: true }.card_for(choice)?.picture
    }
}

struct MenuBuilder<'a> {
    library: &'a mut Library,
    /// The level to mark as open.
    open: Option<&'a Source>,
    /// Whether the cards get their pictures, which are most of a menu's size and time.
    draws: bool,
}

impl MenuBuilder<'_> {
    fn menu(&mut self, dates: &[String]) -> Menu {
        let made: Vec<_> = self.library.saves.profile().made_lots().collect();
        let chapters = campaign::chapters().iter().map(|chapter| Shelf {
            title: chapter.title.clone(),
            summary: chapter.summary.clone(),
            landscape: Some(chapter.landscape()),
            cards: chapter.stages.iter().map(|stage| self.stage_card(stage)).collect(),
        });
        Menu {
            chapters: chapters.collect(),
            tiers: Tier::ALL.map(|tier| (tier, self.tier_shelf(tier))).into(),
            made: made.into_iter().filter_map(|source| self.made_card(source)).collect(),
            daily: dates.iter().map(|date| self.daily_card(date)).collect(),
            streak: dates.first().and_then(|today| daily::date(today)).map_or(0, |today| {
                daily::streak(today, |day| {
                    !self.library.stars(&Source::Daily { date: day.to_string() }).is_empty()
                })
            }),
            endless: Difficulty::ALL.map(|difficulty| self.reached_card(difficulty)).into(),
            example: self.example_card(),
        }
    }

    fn card_for(&mut self, choice: &Choice) -> Option<Card> {
        Some(match *choice {
            Choice::BuiltIn { ref id } if id == EXAMPLE => self.example_card(),
            Choice::BuiltIn { ref id } => self.stage_card(campaign::stage(id)?),
            Choice::Lot { tier, number } => {
                self.tier_card(tier, number, tier.puzzles().into_iter().nth(number.checked_sub(1)?)?)
            }
            Choice::Daily { ref date } => self.daily_card(date),
            Choice::Endless { difficulty, number } => self.endless_card(difficulty, number),
            Choice::MadeLot { tier, ref id } => self.made_card(Source::Lot { tier, id: id.clone() })?,
        })
    }

    /// A card without a picture or a best, and the record to take those from.
    fn card(&mut self, choice: Choice, source: &Source, title: Message, offered: &[Star]) -> (Card, Record) {
        let record = self.library.saves.read(source);
        let card = Card {
            choice,
            title: title.into(),
            picture: None,
            has_picture: false,
            par_moves: None,
            offered: offered.into(),
            stars: record.stars.iter().copied().collect(),
            best: Best::default(),
            is_hard: false,
            is_open: self.open == Some(source),
            scores: Vec::new(),
            help: record.won_with(),
        };
        (card, record)
    }

    fn traffic_card(
        &mut self,
        choice: Choice,
        source: &Source,
        level: &Level,
        stage: Option<&Stage>,
    ) -> Card {
        let (card, record) = self.card(choice, source, level.name.as_str().into(), TRAFFIC_STARS);
        let picture = self.draws.then(|| {
            let saved = record.current_slot().map(|slot| fit_design(&slot.work, level).0);
            let design = saved.or(stage.map(|it| it.starter.clone())).unwrap_or_else(|| level.blank_design());
            Thumbnail::of_level(level, &design)
        });
        let edition = kept_edition(source).unwrap_or_else(|| level_edition(level));
        let scores = standings(&record, &edition, stage).into();
        Card { picture, has_picture: true, best: record.best(&edition), scores, ..card }
    }

    fn example_card(&mut self) -> Card {
        let (choice, source) = built_in(EXAMPLE);
        Card { offered: WIN_ONLY.into(), ..self.traffic_card(choice, &source, &example(), None) }
    }

    fn stage_card(&mut self, stage: &Stage) -> Card {
        let (choice, source) = built_in(&stage.id);
        Card { is_hard: stage.is_hard, ..self.traffic_card(choice, &source, &stage.level, Some(stage)) }
    }

    fn generated_card(&mut self, choice: Choice, source: &Source, title: Message) -> Card {
        match self.library.saved_level(source) {
            Some(Opened::Traffic(level)) => self.traffic_card(choice, source, &level, None),
            _ => self.card(choice, source, title, TRAFFIC_STARS).0,
        }
    }

    fn daily_card(&mut self, date: &str) -> Card {
        let (choice, source) = (Choice::Daily { date: date.into() }, Source::Daily { date: date.into() });
        self.generated_card(choice, &source, message!(TitleDaily))
    }

    /// For the level that endless play has reached.
    fn reached_card(&mut self, difficulty: Difficulty) -> Card {
        let number = self.library.saves.profile().endless.get(&difficulty).copied().unwrap_or(1);
        self.endless_card(difficulty, number)
    }

    fn endless_card(&mut self, difficulty: Difficulty, number: u32) -> Card {
        let (choice, source) =
            (Choice::Endless { difficulty, number }, Source::Endless { difficulty, number });
        self.generated_card(choice, &source, endless_title(difficulty, number))
    }

    fn lot_card(&mut self, choice: Choice, source: &Source, title: Message, puzzle: Puzzle) -> Card {
        let (card, record) = self.card(choice, source, title, LOT_STARS);
        let best = record.best(&lot_edition(&puzzle.lot));
        let picture = self.draws.then(|| Thumbnail::of_lot(&puzzle.lot, puzzle.stated_moves));
        Card { picture, has_picture: true, par_moves: puzzle.stated_moves, best, ..card }
    }

    fn made_card(&mut self, source: Source) -> Option<Card> {
        let Source::Lot { tier, id } = source.clone() else { return None };
        let puzzle = self.library.made_lot(&source)?.into();
        Some(self.lot_card(
            Choice::MadeLot { tier, id },
            &source,
            message!(TitleNewLot { tier: tier.name() }),
            puzzle,
        ))
    }

    fn tier_card(&mut self, tier: Tier, number: usize, puzzle: Puzzle) -> Card {
        let source = Source::Lot { tier, id: lot_edition(&puzzle.lot) };
        let title = message!(TitleBuiltInLot { tier: tier.name(), number });
        self.lot_card(Choice::Lot { tier, number }, &source, title, puzzle)
    }

    fn tier_shelf(&mut self, tier: Tier) -> Shelf {
        let cards = tier.puzzles().into_iter().zip(1..).map(|(it, number)| self.tier_card(tier, number, it));
        let summary = match (tier, tier.moves().into_inner()) {
            (Tier::Legend, (least, _)) => message!(TierMovesFrom { least }),
            (_, (least, most)) => message!(TierMoves { least, most }),
        };
        Shelf { title: tier.name().into(), summary: summary.into(), landscape: None, cards: cards.collect() }
    }
}

fn built_in(id: &str) -> (Choice, Source) {
    (Choice::BuiltIn { id: id.into() }, Source::BuiltIn { id: id.into() })
}
