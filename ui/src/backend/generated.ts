// Generated from src-tauri/crates/app/src/commands. Do not edit.

export type Achievement = { figures: Figures, help: Help | null, records: Array<NewRecord>, 
/**
 * The medals that are new, or better than they were.
 */
medals: Array<Measure>, 
/**
 * Whether it is the first win without help on a level that was won with some.
 */
clearsMark: boolean, 
/**
 * Whether there were wins before it, and each of them is dearer or slower.
 */
extendsFront: boolean, };

export type Advice = { kind: AdviceKind, message: string, cells: Array<Cell>, };

export type AdviceKind = "no-route" | "head-on" | "arrow-to-nowhere" | "never-green" | "crossing-greens" | "idle-control" | "walkers";

export type ApproachFigures = { cell: Cell, heading: Direction, 
/**
 * The first cell of its junction.
 */
junction: Cell, load: Load, 
/**
 * There are none without a run.
 */
holdups: Holdups | null, };

export type ApproachRule = { cell: Cell, heading: Direction, standing: Standing, 
/**
 * The approaches whose cars these cars, or those of them that turn, let go first.
 */
givesWayTo: Array<Cell>, 
/**
 * What its cars do, in a sentence or two.
 */
text: string, };

export type Area = { left: number, top: number, right: number, bottom: number, };

export type Arrivals = { 
/**
 * When the last car arrives, or the last walker sets out.
 */
seconds: number, 
/**
 * In the level's order.
 */
streams: Array<Stream>, 
/**
 * For each entry of walkers, marks as for cars of when they set out.
 */
walkers: Array<Array<[number, number]>>, 
/**
 * For each railway: from when to when its crossings are shut. It is empty if they would be too many to show.
 */
closures: Array<Array<[number, number]>>, };

export type Axis = "horizontal" | "vertical";

export type Barrier = { hinge: [number, number], 
/**
 * Its angle when it is shut.
 */
angle: number, };

export type Best = { cost?: number, 
/**
 * The mean delay, in seconds.
 */
delay?: number, moves?: number, };

export type BestDesign = { cost: number, 
/**
 * The mean, in seconds.
 */
delay: number, suggestedBudget: number, design: DesignView, };

export type CampaignMap = { picture: Picture, 
/**
 * One for each chapter.
 */
regions: Array<MapRegion>, };

export type CarId = number;

export type CarLine = { flow: number, 
/**
 * Times and distances, with straight lines between them.
 */
points: Array<[number, number]>, };

export type CarLook = { color: Ink, 
/**
 * It faces east.
 */
car: Sprite, 
/**
 * The front and the back of a long vehicle, for when it moves.
 */
halves: [Sprite, Sprite] | null, flag: Sprite, };

export type CarView = { doing: string, 
/**
 * The seconds that it has lost so far.
 */
delay: number, 
/**
 * The car that it is waiting for.
 */
other: CarId | null, };

export type Card = { choice: Choice, title: string, 
/**
 * Missing for a level that is still to be generated, and in a menu that was asked for without pictures.
 */
picture: Thumbnail | null, 
/**
 * Whether [`crate::Game::card_picture`] has one.
 */
hasPicture: boolean, 
/**
 * That of a lot, if it is known.
 */
parMoves: number | null, offered: Array<Star>, stars: Array<Star>, best: Best, 
/**
 * An optional level of the campaign that explains nothing.
 */
isHard: boolean, 
/**
 * Whether it is open now.
 */
isOpen: boolean, 
/**
 * On a traffic level: cost, delay and capacity.
 */
scores: Array<ScoreStanding>, 
/**
 * The help that the level was won with, until it is won without.
 */
help: Help | null, };

export type Cause = "no-route" | "gridlock" | "congestion";

export type Cell = { row: number, column: number, };

export type CellArea = [{ row: number, column: number, }, { row: number, column: number, }];

export type Chart = { 
/**
 * The player's wins come in the order in which they were first won.
 */
points: Array<ChartPoint>, par: Par | null, 
/**
 * The names of the friends' designs that lose, and so have no place on the chart.
 */
losing: Array<string>, 
/**
 * Whether the designer has yet to be asked for its front.
 */
canSearch: boolean, };

export type ChartPoint = { key: DesignKey, figures: Figures, 
/**
 * That of the slot which holds it, if one does.
 */
name: string | null, help: Help | null, 
/**
 * Whether no other of the player's, or of the designer's, is as cheap and as quick.
 */
isOnFront: boolean, isOnBoard: boolean, 
/**
 * Whether its picture would give away what the player has neither matched nor asked to see.
 */
isSpoiler: boolean, };

export type Choice = { "kind": "built-in", id: string, } | { "kind": "lot", tier: LotTier, number: number, } | { "kind": "daily", date: string, } | { "kind": "endless", difficulty: Difficulty, number: number, } | { "kind": "made-lot", tier: LotTier, id: string, } | { "kind": "in-pack", number: number, } | { "kind": "daily-lot", date: string, };

export type Clip = { area: CellArea, 
/**
 * Each with its arrows, whether it is a bridge, and its sign.
 */
roads: Array<[Cell, Directions, boolean, Piece | null]>, 
/**
 * A signal that reaches beyond the area keeps all its phases, and only the lights inside.
 */
signals: Array<Signal>, filters: Array<[Cell, Filter]>, zebras: Array<Cell>, };

export type Clue = { message: string, 
/**
 * The cells that it is about.
 */
cells: Array<Cell>, };

export type Codes = { level: string, 
/**
 * Missing until the player has built something, or has won the lot.
 */
withWork: string | null, };

export type Color = { 
/**
 * A CSS colour name or `#rrggbb`, in lower case.
 */
name: string, rgb: [number, number, number], };

export type ControlView = { cell: Cell, sign: Piece | null, 
/**
 * The way in which the cars that it governs leave the cell.
 */
facing: Direction, 
/**
 * Where its post stands, in hundredths of a cell: ahead of the cell's middle, and to the driver's right.
 */
post: [number, number], };

export type Culprit = "route" | "ring" | "junction" | "control" | "demand" | "schedule" | "unknown" | "footpath";

export type CutoutGate = { cell: Cell, 
/**
 * The way that cars drive there.
 */
heading: Direction, isEntrance: boolean, };

export type CutoutView = { frame: MapFrame, name: string, side: RoadSide, obstacles: Array<[Cell, Obstacle]>, gates: Array<CutoutGate>, routes: number, 
/**
 * How many streets cross the frame without getting a gate.
 */
leftOut: number, 
/**
 * Why no level can be made of it.
 */
lack: string | null, picture: LevelPicture, };

export type DeadStretch = { 
/**
 * In reading order.
 */
cells: Array<Cell>, refund: number, };

export type Demand = "count" | "interval" | "start" | "jitter";

export type Demonstration = { design: DesignView, run: RunView, };

export type DesignKey = { "kind": "win", id: string, } | { "kind": "designer", id: string, } | { "kind": "friend", id: string, } | { "kind": "slot", name: string, };

export type DesignView = { lanes: Array<Lane>, 
/**
 * Lights come first, in the order of a frame's lamps.
 */
controls: Array<ControlView>, signals: Array<Signal>, junctions: Array<JunctionView>, 
/**
 * What the cars of each approach do at their junction.
 */
rightOfWay: Array<ApproachRule>, 
/**
 * The cells over which cars crawl.
 */
crawling: Array<Cell>, 
/**
 * One for each colour and entrance, in the level's order.
 */
routes: Array<RouteView>, walks: Array<Walk>, 
/**
 * Each with what to call those that it admits.
 */
filters: Array<[Cell, Filter, string]>, zebras: Array<Cell>, advice: Array<Advice>, 
/**
 * From 1, and all the money that there has been by then.
 */
stage: number, budget: number, cost: number, left: number, canUndo: boolean, canRedo: boolean, picture: Array<Stamp>, };

export type Diagram = { route: number, 
/**
 * The first and the last time. They depend on the route and the demand, and never on the signals.
 */
times: [number, number], 
/**
 * The least and the greatest distance.
 */
distances: [number, number], 
/**
 * In the order in which cars come to them.
 */
lights: Array<DiagramLight>, 
/**
 * The distances of the lines before junctions, where these have no light.
 */
crossings: Array<number>, cars: Array<CarLine>, };

export type DiagramLight = { cell: Cell, 
/**
 * That of its line.
 */
distance: number, 
/**
 * An index into the design's signals.
 */
signal: number, 
/**
 * The offset that the signal had.
 */
offset: number, 
/**
 * When each green began and ended. Those of an adaptive signal are as the traffic made them.
 */
greens: Array<[number, number]>, };

export type Difficulty = "easy" | "medium" | "hard" | "expert";

export type Direction = "up" | "right" | "down" | "left";

export type Directions = Array<"up" | "right" | "down" | "left">;

export type DraftCard = { id: string, title: string, 
/**
 * In milliseconds since 1970.
 */
edited: number, state: DraftState, picture: Thumbnail | null, holds: DraftKind, 
/**
 * Whether it is in the editor now.
 */
isOpen: boolean, };

export type DraftEdit = { "to": "traffic", "edit": TrafficEdit } | { "to": "parking", "edit": LotEdit };

export type DraftFlow = { color: Color, 
/**
 * What messages call the colour.
 */
colorWords: string, 
/**
 * Its number among the flows of its colour, from 1, if there are several.
 */
group: number | null, 
/**
 * Its own sentence among those that say what the draft lacks.
 */
lack: string | null, 
/**
 * Each gate with the direction that leads into the grid.
 */
entrances: Array<[Cell, Direction]>, exit: Cell | null, 
/**
 * The direction that leads out of the grid, if the exit is a gate.
 */
outward: Direction | null, count: number, interval: number, start: number, jitter: number, kind: VehicleKind, deadline: number | null, stage: number, };

export type DraftKind = { "kind": "traffic" } | { "kind": "lot" } | { "kind": "pack", levels: number, };

export type DraftSketch = { 
/**
 * The draft after it, unless it is refused.
 */
draft: DraftView | null, refusal: string | null, 
/**
 * Where an area that is moved or pasted ends up.
 */
area: CellArea | null, };

export type DraftStart = "traffic" | "lot" | "open-level";

export type DraftState = { "kind": "unfinished" } | { "kind": "playable" } | { "kind": "saved", file: string, } | { "kind": "changed", file: string, } | { "kind": "unreadable", reason: string, };

export type DraftTexts = { brief: string, author: string, hints: Array<string>, longestBrief: number, longestAuthor: number, longestHint: number, mostHints: number, };

export type DraftVerdict = { "kind": "winnable", best: BestDesign, } | { "kind": "over-budget", best: BestDesign, proof: string | null, } | { "kind": "impossible", proof: string, cells: Array<Cell>, } | { "kind": "not-found" } | { "kind": "lot", par: LotPar, };

export type DraftView = { "kind": "traffic" } & TrafficDraftView | { "kind": "parking" } & LotDraftView;

export type Edit = { "kind": "stroke", cells: Array<Cell>, } | { "kind": "remove", cell: Cell, } | { "kind": "erase", cells: Array<Cell>, } | { "kind": "toggle-arrow", cell: Cell, direction: Direction, } | { "kind": "toggle-sign", cell: Cell, sign: Sign, } | { "kind": "toggle-bridge", cell: Cell, } | { "kind": "install-signal", cell: Cell, } | { "kind": "add-signal", signal: Signal, } | { "kind": "change-signal", index: number, signal: Signal, } | { "kind": "remove-signal", index: number, } | { "kind": "clear" } | { "kind": "one-way", cells: Array<Cell>, } | { "kind": "place", cell: Cell, piece: Piece, } | { "kind": "street", cells: Array<Cell>, keep: Keep, } | { "kind": "roundabout", island: CellArea, keep: Keep, } | { "kind": "move-area", area: CellArea, motions: Array<Motion>, } | { "kind": "paste", clip: Clip, motions: Array<Motion>, } | { "kind": "erase-area", area: CellArea, } | { "kind": "toggle-filter", cell: Cell, filter: Filter, } | { "kind": "next-stage" } | { "kind": "previous-stage" } | { "kind": "install-light", cell: Cell, };

export type EditorView = { draft: DraftView, 
/**
 * The name of the file that Save writes to.
 */
file: string | null, 
/**
 * Why the draft can't be played or written to a file yet, in sentences.
 */
lacks: Array<string>, warnings: Array<string>, 
/**
 * What the latest change has removed, if that is easily missed.
 */
loss: string | null, 
/**
 * Whether the draft differs from its file, or from what it began as.
 */
isUnsaved: boolean, canUndo: boolean, canRedo: boolean, };

export type Failure = { rule: LossRule, cause: Cause, time: number, 
/**
 * The car or walker that waited too long, or the first one that is stuck.
 */
car: CarId, 
/**
 * Where the route breaks, the ring of cars in the order in which they wait, or the junction.
 */
cells: Array<Cell>, 
/**
 * Which rule was broken.
 */
what: string, 
/**
 * What led to it.
 */
why: string, 
/**
 * What the player could try.
 */
remedy: string, culprit: Culprit, 
/**
 * Otherwise several things had a part in the loss, and [`Self::why`] says so.
 */
certain: boolean, queue: WorstQueue | null, };

export type Fault = { "kind": "file", report: FileReport, } | { "kind": "refused", message: string, } | { "kind": "cancelled" } | { "kind": "broken", message: string, } | { "kind": "wrong-mode", needs: string, };

export type Figure = { "kind": "drawing", name: string, 
/**
 * Only this child of a group. Any number chooses one.
 */
variant?: number, 
/**
 * What the sheet calls `--own`.
 */
tint?: Ink, } | { "kind": "shape", outline: Outline, paint: Paint, } | { "kind": "square", ink: Ink, } | { "kind": "text", text: string, size: number, baseline: number, ink: Ink, } | { "kind": "group", parts: Array<Figure>, } | { "kind": "placed", at: [number, number], angle: number, scale: number, figure: Figure, };

export type Figures = { cost: number, 
/**
 * The mean delay, in seconds.
 */
delay: number, 
/**
 * In percent, once it has been measured.
 */
capacity?: number, };

export type FileReport = { file: string, problems: Array<Problem>, };

export type Filter = { colors: Array<[number, number, number]>, kinds: Array<VehicleKind>, };

export type Finale = { levels: number, stars: number, offered: number, };

export type Finish = "touch" | "enter";

export type FlowView = { color: Color, 
/**
 * What messages call the colour.
 */
colorWords: string, 
/**
 * Each gate with the direction that leads into the grid.
 */
entrances: Array<[Cell, Direction]>, exit: Cell, 
/**
 * The direction that leads out of the grid, if the exit is a gate.
 */
outward: Direction | null, count: number, interval: number, 
/**
 * When the first is at its gate, if it sets out later than the run begins.
 */
first: number | null, kind: VehicleKind, 
/**
 * In seconds.
 */
deadline: number | null, stage: number, };

export type Forecast = { 
/**
 * What [`super::run`] gives, if the traffic was run.
 */
report: Report | null, 
/**
 * Junction by junction, in reading order.
 */
approaches: Array<ApproachFigures>, diagram: Diagram | null, };

export type ForecastQuestion = { 
/**
 * Whether to run the traffic, which is done only on a level that has been run.
 */
run: boolean, 
/**
 * The route that gets a diagram. That takes a run in any case.
 */
route: number | null, 
/**
 * A change that is still being dragged. One that would be refused is left out.
 */
trial: Edit | null, };

export type Gate = { cell: Cell, 
/**
 * Missing for an exit inside the grid.
 */
inward: Direction | null, 
/**
 * For each colour and kind that comes in here, and each colour that leaves, the index of a flow that has it.
 */
entering: Array<number>, leaving: Array<number>, 
/**
 * Where the car of each colour that comes in stands while the player builds.
 */
cars: Array<[number, number]>, };

export type Guidance = { brief: string, lesson: LessonView | null, };

export type HarderLot = { 
/**
 * For [`crate::editor::LotEdit::Replace`].
 */
lot: string, par: number, 
/**
 * How many vehicles are new, and how many have another lane or length. The rest have at most been slid.
 */
added: number, changed: number, };

export type Heat = { cell: Cell, seconds: number, };

export type Help = "hint" | "friend" | "solution";

export type Hint = { kind: HintKind, 
/**
 * What to say before the change: where to look, and why. There are none if there is no change.
 */
clues: Array<Clue>, message: string, 
/**
 * The cells that change, in reading order. A sign or a light may stand at a gate.
 */
cells: Array<Cell>, 
/**
 * The change. Each edit is legal and affordable after those before it.
 */
edits: Array<Edit>, 
/**
 * Negative for a refund.
 */
price: number, };

export type HintKind = "step" | "cheaper" | "quicker" | "nothing-better";

export type Holding = { "kind": "level", offered: Array<Star>, stars: Array<Star>, } | { "kind": "pack", levels: number, won: number, offered: number, earned: number, } | { "kind": "lots", count: number, solved: number, } | { "kind": "unreadable" };

export type Holdups = { 
/**
 * The mean of the seconds that its cars lost. In a lost run it counts those that had come by then.
 */
delay: number, 
/**
 * The most cars that were queuing at once.
 */
queue: number, };

export type Ink = string;

export type JunctionView = { cells: Array<Cell>, approaches: Array<Cell>, };

export type Keep = "left" | "right";

export type Lamp = "red" | "amber" | "green";

export type LandmarkKind = "castle" | "church" | "factory" | "farm" | "ferry" | "fountain" | "hospital" | "inn" | "library" | "lighthouse" | "market" | "quarry" | "sawmill" | "school" | "stadium" | "station" | "town-hall" | "windmill";

export type Landscape = "farms" | "hills" | "old-town" | "harbour" | "gardens" | "city" | "works" | "suburb" | "moor" | "seaside" | "orchards" | "forest";

export type Lane = { cell: Cell, 
/**
 * The sides on which the road runs on. Lanes that only lie side by side don't join.
 */
joins: Directions, 
/**
 * The headings with which cars can drive onto the cell.
 */
entered: Directions, 
/**
 * For each arrow to draw: the heading on the way in, and the heading on the way out.
 */
arrows: Array<[Direction, Direction]>, bridge: boolean, 
/**
 * It is the level's own, or stays from an earlier stage.
 */
prebuilt: boolean, 
/**
 * Its bridge runs from north to south, over a railway.
 */
turned: boolean, };

export type LanguageOffer = { locale: string, 
/**
 * In the language itself.
 */
name: string, };

export type Layer = "ground" | "grass" | "islands" | "plan" | "grid-lines" | "gaps" | "verge" | "copses" | "sea" | "plain-scenery" | "plots" | "old-streets" | "old-rails" | "track-beds" | "tracks" | "scenery" | "resting" | "slab" | "bays" | "way-out" | "walls" | "plain-roads" | "paved-plots" | "ponds" | "road-shadows" | "kerbs" | "asphalt" | "given-roads" | "markings" | "bridge-shadows" | "ramps" | "street-names" | "labels" | "crawl" | "routes" | "arrows" | "turn-marks" | "stop-lines" | "decks" | "walling" | "parapets" | "right-of-way" | "footpaths" | "vehicles" | "roofs" | "signs" | "flags";

export type LessonButton = "road" | "arrow" | "stop" | "yield" | "light" | "bridge" | "delete" | "simulate";

export type LessonPointer = { "kind": "cell", cell: Cell, 
/**
 * For the Arrow tool, the arrow to toggle.
 */
direction: Direction | null, } | { "kind": "drag", cells: Array<Cell>, } | { "kind": "signal", cell: Cell, setting: LessonSetting, };

export type LessonSetting = { "kind": "green", seconds: number, } | { "kind": "adaptive" } | { "kind": "offset", seconds: number, };

export type LessonView = { 
/**
 * Counted from 1.
 */
step: number, steps: number, text: string, 
/**
 * The tool to use on the board or, without a pointer, the button to press.
 */
button: LessonButton, 
/**
 * A tool that [`Button`] can't name. If there is one, it is meant instead.
 */
piece: Piece | null, pointer: LessonPointer | null, };

export type LevelCheck = { "kind": "three-stars" } | { "kind": "winnable" } | { "kind": "pars-not-met" } | { "kind": "impossible", proof: string, } | { "kind": "not-found" };

export type LevelClip = { area: CellArea, obstacles: Array<[Cell, Obstacle]>, landmarks: Array<[LandmarkKind, CellArea]>, 
/**
 * Each with its row and its column.
 */
labels: Array<[string, number, number]>, 
/**
 * The prebuilt roads.
 */
given: Clip | null, 
/**
 * Those again, with the starter design's roads, signs and signals.
 */
built: Clip | null, };

export type LevelOrigin = { "kind": "draft", id: string, } | { "kind": "recent", key: string, } | { "kind": "file" } | { "kind": "pasted", text: string, };

export type LevelPicture = { stamps: Array<Stamp>, 
/**
 * The grid, its landmarks, labels and credit, with the flags and the cars at its gates.
 */
bounds: Area, gates: Array<Gate>, 
/**
 * One for each flow.
 */
looks: Array<CarLook>, 
/**
 * One for each entry of walkers.
 */
walkers: Array<Sprite>, life: Array<Life>, 
/**
 * The colour of open land.
 */
ground: Ink, };

export type LevelPlace = { 
/**
 * From 1, and in the campaign through all chapters.
 */
number: number, 
/**
 * The title of its chapter, or the name of its pack.
 */
group: string, isHard: boolean, 
/**
 * Whether it is the last of its chapter that is not hard.
 */
endsChapter: boolean, 
/**
 * Whether a win here ends the campaign.
 */
isFinale: boolean, 
/**
 * Whether the player has opened its pack as a whole, and so wants to see the pack's page.
 */
showsPack: boolean, };

export type LevelView = { name: string, author: string, rows: number, columns: number, budget: number, obstacles: Array<[Cell, Obstacle]>, flows: Array<FlowView>, roadPrice: number, 
/**
 * The side for streets and roundabouts, until the player chooses.
 */
keep: Keep, 
/**
 * The tools on offer, with their prices.
 */
tools: Array<[Piece, number]>, 
/**
 * In seconds: amber and all-red together, and the longest phase.
 */
phaseChange: number, longestPhase: number, mostPhases: number, railways: Array<RailwayView>, walkers: Array<WalkersView>, 
/**
 * The money that each stage after the first adds.
 */
grants: Array<number>, withheld: Array<Withheld>, landscape: Landscape, picture: LevelPicture, };

export type Life = { sprite: Sprite, 
/**
 * At even steps of time. The last is at the end of the round.
 */
poses: Array<LifePose>, seconds: number, 
/**
 * Each with the share of the round that it is ahead by.
 */
places: Array<[[number, number], number]>, };

export type LifePose = { at: [number, number], angle: number, size: number, opacity: number, };

export type Load = { cars: number, 
/**
 * The most that are due within any one minute.
 */
busiestMinute: number, };

export type LossRule = "wait" | "standstill" | "time-limit" | "deadline" | "walker";

export type LotAdvice = { "kind": "solution", moves: Array<LotMove>, shortest: boolean, } | { "kind": "unwinnable" } | { "kind": "limit-reached" } | { "kind": "cancelled" } | { "kind": "outdated" };

export type LotDraftView = { lot: LotView, longestSide: number, name: string | null, 
/**
 * If one can hold the lot.
 */
boardLine: string | null, };

export type LotEdit = { "kind": "resize", rows: number, columns: number, } | { "kind": "park", from: Spot, to: Spot, target: boolean, } | { "kind": "move", vehicle: number, to: Spot, } | { "kind": "make-target", vehicle: number, } | { "kind": "wall", spots: Array<Spot>, } | { "kind": "erase", spots: Array<Spot>, } | { "kind": "place-exit", spot: Spot, } | { "kind": "name", name: string, } | { "kind": "replace", lot: string, };

export type LotExit = { side: Side, lane: number, finish: Finish, };

export type LotFilter = { 
/**
 * Only the lots of this par.
 */
par: number | null, 
/**
 * Only those that have not been won.
 */
unsolved: boolean, };

export type LotGrade = { 
/**
 * The four figures below in one: `par + 2 × setbacks + choices ÷ 4 + log₂ positions`, rounded down.
 */
score: number, par: number, 
/**
 * The fewest moves of a shortest solution that look wrong: the target backs away from the exit, or another
 * vehicle gets in its way.
 */
setbacks: number, 
/**
 * Random slides win in par as seldom as this many tosses of a coin all come up heads.
 */
choices: number, 
/**
 * As [`crate::survey`] counts them.
 */
positions: number, };

export type LotHelp = "hint" | "solution";

export type LotListing = { 
/**
 * Of the whole pack.
 */
tally: LotTally, 
/**
 * Of the lots of each par, from the lowest.
 */
pars: Array<[number, LotTally]>, 
/**
 * How many lots have a par that is still to be searched for.
 */
pending: number, 
/**
 * How many lots pass the filter, and how many of those are on earlier pages.
 */
matching: number, skipped: number, 
/**
 * The lots on this page.
 */
numbers: Array<number>, 
/**
 * A lot on the page before, and one on the page after.
 */
earlier: number | null, later: number | null, 
/**
 * The first lot after the open one that passes the filter, going round at the end.
 */
next: number | null, 
/**
 * The first of those that has not been won.
 */
nextUnsolved: number | null, };

export type LotMove = { 
/**
 * An index into the lot's vehicles.
 */
vehicle: number, by: number, };

export type LotOrigin = { "kind": "built-in", tier: LotTier, } | { "kind": "generated", tier: LotTier, } | { "kind": "file", name: string, };

export type LotPar = { "kind": "pending" } | { "kind": "exact", moves: number, } | { "kind": "at-most", moves: number, } | { "kind": "unwinnable" } | { "kind": "limit-reached" };

export type LotPicture = { stamps: Array<Stamp>, 
/**
 * Each around its middle, in the lot's order.
 */
vehicles: Array<Sprite>, 
/**
 * The same facing east, for showing beside the board.
 */
portraits: Array<Sprite>, barrier: Barrier, };

export type LotSetting = { title: string, origin: LotOrigin, 
/**
 * Its place in its pack, from 1.
 */
number: number, hasNext: boolean, 
/**
 * The part of the pack that it is in. A lot on its own is a pack of one.
 */
page: PackPage, };

export type LotStanding = { lot: LotView, hints: number, sawSolution: boolean, };

export type LotTally = { lots: number, solved: number, stars: number, };

export type LotTier = "learner" | "commuter" | "cabbie" | "valet" | "legend";

export type LotView = { picture: LotPicture, rows: number, columns: number, walls: Array<Spot>, exit: LotExit, 
/**
 * A move names a vehicle by its index here.
 */
vehicles: Array<VehicleView>, moves: number, par: LotPar, won: boolean, canUndo: boolean, canRedo: boolean, };

export type LotWithThumbnail = { thumbnail: Picture, rows: number, columns: number, walls: Array<Spot>, exit: LotExit, 
/**
 * A move names a vehicle by its index here.
 */
vehicles: Array<VehicleView>, moves: number, par: LotPar, won: boolean, canUndo: boolean, canRedo: boolean, };

export type MapFrame = { 
/**
 * In metres east and south of the map's origin.
 */
centre: [number, number], 
/**
 * By how many degrees it is turned clockwise on the map.
 */
angle: number, rows: number, columns: number, 
/**
 * The metres of a cell.
 */
scale: number, };

export type MapRegion = { 
/**
 * Where its name has room.
 */
name: [number, number], 
/**
 * On the road, one for each level.
 */
stops: Array<[number, number]>, };

export type MapSketch = { 
/**
 * From the bottom up.
 */
areas: Array<SketchArea>, lines: Array<SketchLine>, };

export type MapView = { 
/**
 * The frame that it starts with.
 */
frame: MapFrame, 
/**
 * The least and the most of a frame's rows or columns, and of its scale.
 */
cells: [number, number], scales: [number, number], credit: string, warnings: FileReport, };

export type Measure = "cost" | "delay" | "moves" | "capacity";

export type Medal = { help: Help | null, 
/**
 * Whether the best known design has even been beaten.
 */
isBeaten: boolean, };

export type Menu = { chapters: Array<Shelf>, 
/**
 * Each has its first twelve lots. [`crate::Game::tier_page`] leads to the others.
 */
tiers: Array<[LotTier, Shelf]>, 
/**
 * That of the built-in lot that is open.
 */
openTier: LotTier | null, 
/**
 * As `daily` and `streak`, for the daily lots.
 */
dailyLots: Array<Card>, lotStreak: number, 
/**
 * The lots that "New puzzle" has made, the latest first.
 */
made: Array<Card>, 
/**
 * One for each date that was asked for.
 */
daily: Array<Card>, 
/**
 * How many daily puzzles in a row have been won, up to the first of those dates.
 */
streak: number, 
/**
 * For each difficulty, the level that endless play has reached.
 */
endless: Array<Card>, example: Card, 
/**
 * That of the level that is open.
 */
pack: PackShelf | null, };

export type Motion = { "kind": "shift", down: number, right: number, } | { "kind": "centre-on", cell: Cell, } | { "kind": "turn" } | { "kind": "mirror" } | { "kind": "flip" };

export type MoveList = { moves: Array<LotMove>, 
/**
 * How many of them are on the board. Redo would make the others.
 */
made: number, 
/**
 * The moves that have been made, as `B,u,2 A,r,3`. One that went there and back is left out.
 */
text: string, };

export type MoverPart = "front" | "back" | "walker" | "engine" | "carriage" | "barriers";

export type NewRecord = { measure: Measure, figure: number, 
/**
 * The record that has fallen.
 */
before: number, 
/**
 * Whether it is a record only among the wins without help.
 */
isOwnOnly: boolean, };

export type Obstacle = "tree" | "building" | "stone" | "water" | "other";

export type Offered = "always" | "by-default" | "if-named";

export type Opening = { scene: Scene, warnings: FileReport, 
/**
 * The slot that holds the design or the moves which came with it in a level code.
 */
sharedSlot: string | null, };

export type Outcome = "won" | "lost";

export type Outline = string;

export type PackDraftView = { name: string, author: string, brief: string, levels: Array<PackRow>, 
/**
 * Why it can't be played, saved to a file or shared yet.
 */
lack: string | null, 
/**
 * The name of the file that Save writes to.
 */
file: string | null, isUnsaved: boolean, canUndo: boolean, canRedo: boolean, };

export type PackEdit = { "kind": "name", text: string, } | { "kind": "author", text: string, } | { "kind": "brief", text: string, } | { "kind": "move", from: number, to: number, } | { "kind": "duplicate", index: number, } | { "kind": "remove", index: number, };

export type PackEntry = { lot: LotWithThumbnail, 
/**
 * The par that the file states, unchecked, or else the one that has been found.
 */
moves: number | null, };

export type PackList = { listing: LotListing, 
/**
 * For each of the listing's numbers, the lot and the player's stars for it.
 */
lots: Array<[PackEntry, Array<Star>]>, };

export type PackPage = { 
/**
 * The number of the first lot here, from 1.
 */
first: number, 
/**
 * How many lots the whole pack has.
 */
total: number, lots: Array<PackEntry>, };

export type PackRow = { 
/**
 * The same for as long as the level is. Duplicates share it.
 */
id: string, name: string, brief: string, par: Par | null, lack: string | null, 
/**
 * Missing until the level has been checked.
 */
check: LevelCheck | null, };

export type PackShelf = { name: string, author: string, brief: string, cards: Array<Card>, };

export type Paint = { "kind": "fill", ink: Ink, } | { "kind": "line", ink: Ink, width: number, } | { "kind": "band", ink: Ink, width: number, } | { "kind": "trace", ink: Ink, width: number, dashes: [number, number] | null, } | { "kind": "hairline", ink: Ink, };

export type Par = { cost: number, 
/**
 * The mean delay, in seconds.
 */
delay: number, };

export type ParVerdict = { par: Par, 
/**
 * Whether the design meets both, which proves that three stars can be had. If not, it is the nearest found.
 */
proven: boolean, cost: number, delay: number, };

export type Patch = { lanes: Array<Stretch<Lane>>, controls: Array<Stretch<ControlView>>, routes: Array<Stretch<RouteView>>, rightOfWay: Array<Stretch<ApproachRule>>, crawling: Array<Stretch<Cell>>, picture: Array<Stretch<Stamp>>, };

export type Phase = { 
/**
 * The length of the green. Amber and all-red come on top.
 */
seconds: number, green: Array<Cell>, };

export type Picture = { 
/**
 * The part that has to be in view.
 */
bounds: Area, stamps: Array<Stamp>, };

export type Piece = "road" | "arrow" | "stop" | "yield" | "light" | "bridge" | "filter" | "zebra";

export type PieceFacts = { 
/**
 * What files call it, and what its messages are filed under.
 */
word: Piece, price: number, stands: Stands, offered: Offered, 
/**
 * The key that chooses its tool.
 */
key: string, 
/**
 * The id of its drawing in the sheet of pieces.
 */
drawing: string, role: PieceRole, };

export type PieceRole = { "kind": "road" } | { "kind": "arrow" } | { "kind": "sign", 
/**
 * Its cars always halt and look, and give way to those of signs that don't halt.
 */
halts: boolean, 
/**
 * The id of the drawing on the road in front of it.
 */
line: string, } | { "kind": "light" } | { "kind": "bridge" } | { "kind": "filter" } | { "kind": "zebra" };

export type Place = { line: number, column: number, };

export type Problem = { severity: Severity, message: string, place: Place | null, };

export type Progress = { 
/**
 * The stars that can be earned here, and those that have been, by any design.
 */
offered: Array<Star>, stars: Array<Star>, best: Best, 
/**
 * The bests whose design or moves can be loaded.
 */
keptBests: Array<Measure>, par: Par | null, 
/**
 * A par in cost tells what to build, so a campaign level without a lesson shows none until it is won.
 */
hidesPar: boolean, 
/**
 * If the latest run was a win with the player's own design, or for as long as a lot stays won.
 */
lastRun: Score | null, 
/**
 * If that win has completed the campaign, or added a star to a campaign that is complete.
 */
finale: Finale | null, 
/**
 * The traffic level that follows this one. Only a hard level leads on to a hard one.
 */
next: Choice | null, 
/**
 * The hard level that `next` leaves out, if any.
 */
nextHard: Choice | null, 
/**
 * The names of the level's designs, or of the attempts at a lot, and of the one on the board.
 */
slots: Array<string>, current: string, 
/**
 * Those that hold someone else's work, which earns nothing.
 */
sharedSlots: Array<string>, 
/**
 * On a traffic level: cost, delay and capacity.
 */
scores: Array<ScoreStanding>, 
/**
 * What the win of `last_run` has changed, on a traffic level.
 */
lastWin: Achievement | null, 
/**
 * The help that the design on the board has had.
 */
help: Help | null, 
/**
 * The stars that have been earned only with help.
 */
helpedStars: Array<[Star, Help]>, };

export type Queues = { seconds: number, cars: Array<number>, };

export type RailwayView = { track: Track, first: number, every: number, closed: number, };

export type RecentCard = { 
/**
 * Of a pack, that of the level to play next.
 */
picture: Thumbnail | null, holds: Holding, };

export type RecentLevel = { 
/**
 * For [`crate::Game::open_recent`].
 */
key: string, title: string, 
/**
 * Missing for a level that was pasted.
 */
path: string | null, };

export type Renderer = "canvas" | "webgl";

export type Repeat = { 
/**
 * How many there are from left to right, and from top to bottom.
 */
times: [number, number], step: [number, number], 
/**
 * None is in here.
 */
except: Area | null, };

export type Report = { outcome: Outcome, cost: number, time: number, cars: number, arrived: number, "mean-delay": number, "worst-delay": number, "cars-per-minute": number, "vehicle-seconds": number, failure: Failure | null, 
/**
 * In a town that grows: the stage that was run, from 1, and how many there are.
 */
stage?: number, stages?: number, };

export type RoadSide = "left" | "right";

export type RouteView = { flow: number, 
/**
 * From the entrance gate to the exit, or to where the cars stop.
 */
cells: Array<Cell>, connected: boolean, };

export type RunView = { report: Report, heat: Array<Heat>, queues: Queues, 
/**
 * The last tick.
 */
length: number, ticksPerSecond: number, };

export type RushHourView = { capacity: number, 
/**
 * The first run that is lost, or the busiest if none is, and its demand.
 */
run: RunView, demand: number, 
/**
 * Whether the cars of that run come and pull away at other moments than the level has them.
 */
isOtherSeed: boolean, 
/**
 * The run of the level's own traffic.
 */
ordinary: Report, 
/**
 * The demands that are tried.
 */
least: number, step: number, most: number, };

export type SaveNews = { "kind": "unreadable", file: string, message: string, } | { "kind": "failing", file: string, reason: string, } | { "kind": "recovered" } | { "kind": "level-changed" } | { "kind": "trimmed", original: string, copy: string, } | { "kind": "forked", original: string, copy: string, } | { "kind": "driving-changed" } | { "kind": "draft-forked" };

export type SavedSettings = Record<string, unknown>;

export type Scene = { "kind": "traffic", level: LevelView, design: DesignView, } | { "kind": "parking", setting: LotSetting, standing: LotStanding, };

export type Score = { stars: Array<Star>, 
/**
 * Those that the player didn't have before.
 */
fresh: Array<Star>, };

export type ScoreStanding = { measure: Measure, 
/**
 * The best figure of all wins, and the help that it took.
 */
best: number | null, help: Help | null, 
/**
 * The best figure without help.
 */
own: number | null, 
/**
 * That of the best known design. Only the campaign has one.
 */
known: number | null, medal: Medal | null, };

export type SearchProgress = { positions: number, 
/**
 * The length of the best solution so far.
 */
best: number | null, };

export type SettingValue = unknown;

export type Severity = "warning" | "error";

export type Shelf = { title: string, summary: string, 
/**
 * That of a chapter.
 */
landscape: Landscape | null, cards: Array<Card>, };

export type Side = "top" | "right" | "bottom" | "left";

export type Sign = "stop" | "yield";

export type Signal = { 
/**
 * Every lit cell, whether or not a phase makes it green.
 */
lights: Array<Cell>, phases: Array<Phase>, 
/**
 * When the first phase begins.
 */
offset: number, adaptive: boolean, };

export type Sketch = { 
/**
 * Where an area that is moved or pasted ends up.
 */
area: CellArea | null, 
/**
 * If it is refused: the free cells that it would build on, and those where nothing can be built.
 */
wanted: Array<Cell>, blocked: Array<Cell>, 
/**
 * Why an edit that is allowed would change nothing, if that is easily misunderstood.
 */
note: string | null, 
/**
 * Negative for a refund.
 */
price: number, refusal: string | null, 
/**
 * How the board would differ from the session's view, unless the edit is refused.
 */
patch: Patch | null, };

export type SketchArea = { kind: SketchKind, 
/**
 * A ring within another is a hole.
 */
rings: Array<Array<[number, number]>>, };

export type SketchKind = "green" | "rock" | "water" | "building" | "service" | "street" | "main-street" | "track";

export type SketchLine = { kind: SketchKind, name: string, width: number, points: Array<[number, number]>, };

export type SlotCard = { name: string, cost: number, 
/**
 * If it has won as it is now.
 */
won: Figures | null, help: Help | null, };

export type SlotChange = { "kind": "new" } | { "kind": "switch", name: string, } | { "kind": "duplicate", name: string, } | { "kind": "rename", name: string, to: string, } | { "kind": "delete", name: string, } | { "kind": "load-best", measure: Measure, } | { "kind": "load", key: DesignKey, };

export type Spot = { row: number, column: number, };

export type Sprite = { figure: Figure, bounds: Area, };

export type Stamp = { figures: Array<[Layer, Figure]>, 
/**
 * Of the figures at (0, 0), for leaving out the places that are out of sight.
 */
bounds: Area, places: Array<[number, number]>, repeat?: Repeat, };

export type Standing = "priority" | "turners-give-way" | "takes-turns" | "gives-way" | "light";

export type Stands = "on-open-land" | "on-road" | "on-road-or-entrance";

export type Star = "won" | "cost" | "delay" | "moves";

export type Stream = { 
/**
 * The first of the level's flows that they belong to.
 */
flow: number, entrance: Cell, load: Load, 
/**
 * The seconds at which cars reach the entrance if nothing is in their way, and how many do then.
 */
marks: Array<[number, number]>, };

export type Stretch<Item> = { "kept": [number, number] } | { "new": Item };

export type TestStars = { par: Par | null, offered: Array<Star>, earned: Array<Star>, };

export type Theme = "light" | "dark";

export type Thumbnail = { "kind": "traffic", level: LevelView, lanes: Array<Lane>, } | { "kind": "parking", lot: LotWithThumbnail, par: number | null, };

export type TierPage = { listing: LotListing, 
/**
 * One for each of the listing's numbers, without its picture.
 */
cards: Array<Card>, 
/**
 * The lot to play next: the open one until it is won, and then the listing's next unsolved.
 */
upNext: number | null, };

export type Timetable = "first" | "every" | "closed";

export type TitleScene = { level: LevelView, design: DesignView, run: RunView, };

export type Tool = "stop" | "yield" | "light" | "bridge";

export type Track = { "row": number } | { "column": number };

export type TrafficDraftView = { name: string, rows: number, columns: number, longestSide: number, budget: number, seed: number, obstacles: Array<[Cell, Obstacle]>, flows: Array<DraftFlow>, 
/**
 * Every tool, and whether the level offers it.
 */
tools: Array<[Piece, boolean]>, withheld: Array<Withheld>, railways: Array<RailwayView>, walkers: Array<WalkersView>, 
/**
 * The money that each stage after the first adds.
 */
grants: Array<number>, mostStages: number, 
/**
 * What is on the board at first: the prebuilt roads, and the starter design.
 */
prebuilt: DesignView, 
/**
 * What the starter design costs, if there is one.
 */
starterCost: number | null, par: Par | null, texts: DraftTexts, 
/**
 * The side for streets and roundabouts, until the author chooses.
 */
keep: Keep, palette: Array<Color>, 
/**
 * What to call each colour of the palette.
 */
paletteWords: Array<string>, 
/**
 * How each colour of the palette looks on a car.
 */
palettePaint: Array<Ink>, landscape: Landscape, picture: LevelPicture, };

export type TrafficEdit = { "kind": "name", name: string, } | { "kind": "budget", budget: number, } | { "kind": "seed", seed: number, } | { "kind": "resize", rows: number, columns: number, } | { "kind": "toggle-tool", tool: Tool, } | { "kind": "paint", cells: Array<Cell>, obstacle: Obstacle, } | { "kind": "build", edit: Edit, } | { "kind": "erase", cells: Array<Cell>, } | { "kind": "add-flow" } | { "kind": "remove-flow", flow: number, } | { "kind": "recolor", flow: number, color: string, } | { "kind": "toggle-entrance", flow: number, cell: Cell, } | { "kind": "place-exit", flow: number, cell: Cell, } | { "kind": "set-demand", flow: number, figure: Demand, value: number, } | { "kind": "toggle-piece", piece: Piece, } | { "kind": "erase-for", flow: number, cells: Array<Cell>, } | { "kind": "set-vehicle", flow: number, vehicle: VehicleKind, } | { "kind": "set-deadline", flow: number, value: number, } | { "kind": "set-stage", flow: number, stage: number, } | { "kind": "toggle-withheld", what: Withheld, } | { "kind": "toggle-railway", track: Track, } | { "kind": "set-timetable", railway: number, figure: Timetable, value: number, } | { "kind": "toggle-walkers", from: Cell, to: Cell, } | { "kind": "set-walkers", walkers: number, figure: Demand, value: number, } | { "kind": "set-walkers-stage", walkers: number, stage: number, } | { "kind": "set-stage-count", stages: number, } | { "kind": "set-grant", stage: number, grant: number, } | { "kind": "set-landscape", landscape: Landscape, } | { "kind": "place-landmark", landmark: LandmarkKind, area: CellArea, } | { "kind": "place-label", cell: Cell, text: string, } | { "kind": "fill", area: CellArea, obstacle: Obstacle, } | { "kind": "move-area", area: CellArea, motions: Array<Motion>, } | { "kind": "paste", clip: LevelClip, motions: Array<Motion>, } | { "kind": "erase-area", area: CellArea, } | { "kind": "duplicate-flow", flow: number, } | { "kind": "set-brief", text: string, } | { "kind": "set-author", text: string, } | { "kind": "set-hints", hints: Array<string>, } | { "kind": "set-par", par: Par | null, } | { "kind": "remove-starter" };

export type VehicleKind = "car" | "lorry" | "bus" | "ambulance";

export type VehicleView = { name: string, 
/**
 * `#rrggbb`.
 */
color: string, 
/**
 * The top-left cell.
 */
at: Spot, axis: Axis, length: number, 
/**
 * Whether this is the vehicle to get out.
 */
target: boolean, 
/**
 * The furthest that it can slide left or up now: 0 or less.
 */
least: number, 
/**
 * The furthest that it can slide right or down now: 0 or more. The winning slide is included.
 */
most: number, };

export type Walk = { 
/**
 * An index into the level's walkers.
 */
walkers: number, 
/**
 * From building to building. If they are cut off, it ends before the road that is in their way.
 */
cells: Array<Cell>, cutAt: Cell | null, };

export type WalkersView = { from: Cell, to: Cell, count: number, interval: number, start: number, jitter: number, stage: number, };

export type Withheld = "adaptive" | "help";

export type WorstQueue = { time: number, cars: number, 
/**
 * One for each car. Those of cars that wait to get in lie outside the grid.
 */
cells: Array<Cell>, };

export type WrittenHint = { text: string, isLast: boolean, };
