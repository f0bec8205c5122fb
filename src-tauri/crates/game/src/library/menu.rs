//! Everything that the level menu lists, with the player's progress.

use greenwave_parking::Lot;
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

use super::progress::{TRAFFIC_STARS, WIN_ONLY, stars_on};
use super::scores::standings;
use super::{Choice, EXAMPLE, Library, PackShelf, ScoreStanding, example};
use crate::campaign::{self, Stage};
use crate::daily;
use crate::open::Opened;
use crate::parking::{LotView, Session, Tier};
use crate::play::work::{fit_design, kept_edition, level_edition};
use crate::saves::{Best, Help, Record, Source, Star};
use crate::titles::{endless_title, town_title};
use crate::traffic::LevelView;

#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct Menu {
    pub chapters: Vec<Shelf>,
    /// Each has its first twelve lots. [`crate::Game::tier_page`] leads to the others.
    pub tiers: Vec<(Tier, Shelf)>,
    /// That of the built-in lot that is open.
    #[serde(rename = "openTier")]
    pub open_tier: Option<Tier>,
    /// As `daily` and `streak`, for the daily lots.
    #[serde(rename = "dailyLots")]
    pub daily_lots: Vec<Card>,
    #[serde(rename = "lotStreak")]
    pub lot_streak: u32,
    /// The lots that "New puzzle" has made, the latest first.
    pub made: Vec<Card>,
    /// One for each date that was asked for.
    pub daily: Vec<Card>,
    /// How many daily puzzles in a row have been won, up to the first of those dates.
    pub streak: u32,
    /// For each difficulty, the level that endless play has reached.
    pub endless: Vec<Card>,
    pub example: Card,
    /// That of the level that is open.
    pub pack: Option<PackShelf>,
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
#[allow(clippy::large_enum_variant, reason = "its variants are released as they are")]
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

    /// The level with the design that the player has left on it.
    pub(super) fn of_work(level: &Level, record: &Record) -> Self {
        let saved = record.current_slot().map(|slot| fit_design(&slot.work, level).0);
        Self::of_level(level, &saved.unwrap_or_else(|| level.starting_design()))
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

    /// It comes without its picture.
    pub(super) fn own_card(&mut self, choice: Choice, source: &Source, level: &Level) -> Card {
        let card =
            MenuBuilder { library: self, open: None, draws: false }.traffic_card(choice, source, level, None);
        Card { offered: stars_on(level).into(), ..card }
    }
}

pub(super) struct MenuBuilder<'a> {
    pub library: &'a mut Library,
    /// The level to mark as open.
    pub open: Option<&'a Source>,
    /// Whether the cards get their pictures, which are most of a menu's size and time.
    pub draws: bool,
}

impl MenuBuilder<'_> {
    fn menu(&mut self, dates: &[String]) -> Menu {
        let made: Vec<_> = self.library.saves.profile().made_lots().collect();
        let chapters = campaign::chapters().iter().map(|chapter| Shelf {
            title: chapter.shown_title(),
            summary: chapter.shown_summary(),
            landscape: Some(chapter.landscape()),
            cards: chapter.stages.iter().map(|stage| self.stage_card(stage)).collect(),
        });
        Menu {
            chapters: chapters.collect(),
            tiers: Tier::ALL.map(|tier| (tier, self.tier_shelf(tier))).into(),
            open_tier: self.open_tier(),
            daily_lots: dates.iter().map(|date| self.daily_lot_card(date)).collect(),
            lot_streak: self.lot_streak(dates),
            made: made.into_iter().filter_map(|source| self.made_card(source)).collect(),
            daily: dates.iter().map(|date| self.daily_card(date)).collect(),
            streak: dates.first().and_then(|today| daily::date(today)).map_or(0, |today| {
                daily::streak(today, |day| {
                    !self.library.stars(&Source::Daily { date: day.to_string() }).is_empty()
                })
            }),
            endless: Difficulty::ALL.map(|difficulty| self.reached_card(difficulty)).into(),
            example: self.example_card(),
            pack: None,
        }
    }

    fn card_for(&mut self, choice: &Choice) -> Option<Card> {
        Some(match *choice {
            Choice::BuiltIn { ref id } if id == EXAMPLE => self.example_card(),
            Choice::BuiltIn { ref id } => self.stage_card(campaign::stage(id)?),
            Choice::Lot { tier, number } => self.tier_card(tier, number)?,
            Choice::InPack { .. } => return None,
            Choice::Daily { ref date } => self.daily_card(date),
            Choice::Endless { difficulty, number } => self.endless_card(difficulty, number),
            Choice::DailyLot { ref date } => self.daily_lot_card(date),
            Choice::MadeLot { tier, ref id } => self.made_card(Source::Lot { tier, id: id.clone() })?,
        })
    }

    /// A card without a picture or a best, and the record to take those from.
    pub(super) fn card(
        &mut self,
        choice: Choice,
        source: &Source,
        title: Message,
        offered: &[Star],
    ) -> (Card, Record) {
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
        let picture = self.draws.then(|| Thumbnail::of_work(level, &record));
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
        Card {
            title: stage.shown_name(),
            is_hard: stage.is_hard,
            ..self.traffic_card(choice, &source, &stage.whole, Some(stage))
        }
    }

    fn generated_card(&mut self, choice: Choice, source: &Source, title: Message) -> Card {
        match self.library.saved_level(source) {
            Some(Opened::Traffic(level)) => Card {
                title: town_title(title, &level.name),
                ..self.traffic_card(choice, source, &level, None)
            },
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
}

fn built_in(id: &str) -> (Choice, Source) {
    (Choice::BuiltIn { id: id.into() }, Source::BuiltIn { id: id.into() })
}
