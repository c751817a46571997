/* Generated from protocol/schema by scripts/web-types.js. No page loads it. */

/**
 * @typedef {{
 *   version: number,
 *   role?: string,
 *   name?: string,
 *   room?: string,
 *   token?: string,
 *   key?: string,
 *   language?: string,
 *   faces?: boolean,
 *   nonce?: string,
 *   heartbeat?: boolean,
 *   pieces?: boolean,
 * }} Hello
 */

/**
 * @typedef {{
 *   round: number,
 *   expr: string,
 * }} Answer
 */

/**
 * @typedef {{
 *   round: number,
 * }} InRound
 */

/**
 * @typedef {{
 *   round: number,
 *   expr?: string,
 * }} HintRequest
 */

/**
 * @typedef {{
 *   round: number,
 *   expr: string,
 *   value: string,
 *   ms?: number,
 * }} Sum
 */

/**
 * @typedef {{
 *   avatar: string,
 * }} Avatar
 */

/**
 * @typedef {{
 *   solvable?: boolean,
 *   difficulty?: string,
 *   edition?: string,
 *   operators?: string,
 *   times_tables?: string,
 *   at_level?: boolean,
 *   token?: string,
 *   level?: number,
 *   day?: number,
 * }} SoloDeal
 */

/**
 * @typedef {{
 *   cards?: number[],
 *   expr?: string,
 *   level?: number,
 *   faces?: string[],
 *   target?: number,
 *   edition?: string,
 *   operators?: string,
 * }} SoloWork
 */

/**
 * @typedef {{
 *   version: number,
 *   room: string,
 *   player?: number,
 *   name?: string,
 *   token?: string,
 *   key?: string,
 * }} Welcome
 */

/**
 * @typedef {{
 *   name: string,
 *   claimed?: boolean,
 * }} DoorName
 */

/**
 * @typedef {{
 *   many_rooms?: boolean,
 *   title?: string,
 *   locked?: boolean,
 *   names: DoorName[],
 * }} Door
 */

/**
 * @typedef {{
 *   name: string,
 *   score: number,
 *   player?: number,
 *   advanced?: boolean,
 *   rank?: number,
 *   avatar?: string,
 * }} Standing
 */

/**
 * @typedef {{
 *   name: string,
 *   mean_tenths: number,
 *   players: number,
 * }} TeamScore
 */

/**
 * @typedef {{
 *   player: number,
 *   name: string,
 *   named?: boolean,
 *   remaining_ms: number,
 * }} Claim
 */

/**
 * @typedef {{
 *   phase: string,
 *   round: number,
 *   cards: number[],
 *   target: number,
 *   remaining_ms?: number,
 *   players: number,
 *   solved: number,
 *   leaders: Standing[],
 *   mode?: string,
 *   match?: number,
 *   turn?: number,
 *   rounds?: number,
 *   practice?: boolean,
 *   dots?: number,
 *   total_ms?: number,
 *   next_ms?: number,
 *   hints?: boolean,
 *   preview?: boolean,
 *   decoys?: boolean,
 *   buzzer?: boolean,
 *   skip_votes?: number,
 *   skip_needed?: number,
 *   outcome?: string,
 *   winner?: string,
 *   solution?: string,
 *   table?: number,
 *   seated?: Standing[],
 *   claim?: Claim,
 *   stage?: string,
 *   stage_turn?: number,
 *   stage_rounds?: number,
 *   sudden_death?: boolean,
 *   champion?: string,
 *   total?: number,
 *   goal?: number,
 *   teams?: TeamScore[],
 *   tied?: Standing[],
 *   more_tied?: number,
 *   cancelled?: boolean,
 *   edition?: string,
 *   operators?: string,
 *   faces?: string[],
 *   winner_value?: string,
 *   sums?: boolean,
 *   scores_hidden?: boolean,
 *   own_hands?: boolean,
 *   hands_solved?: number,
 *   waiting?: boolean,
 *   target_varies?: boolean,
 *   quiet?: boolean,
 * }} State
 */

/**
 * @typedef {{
 *   message: string,
 *   level: number,
 *   points: number,
 *   cue?: string,
 * }} HintText
 */

/**
 * @typedef {{
 *   score: number,
 *   solved: boolean,
 *   round?: number,
 *   name?: string,
 *   bonuses_left?: number,
 *   hints_used?: number,
 *   voted?: boolean,
 *   remaining_ms?: number,
 *   last_step?: string,
 *   team?: string,
 *   watching?: boolean,
 *   near_value?: string,
 *   level?: number,
 *   hands_solved?: number,
 *   hint_in_ms?: number,
 *   solution_in_ms?: number,
 *   hints?: HintText[],
 *   hint_cost?: number,
 *   streak?: number,
 *   avatar?: string,
 * }} You
 */

/**
 * @typedef {{
 *   kind: string,
 *   message: string,
 * }} Praise
 */

/**
 * @typedef {{
 *   match: number,
 *   lines: Praise[],
 * }} EndCard
 */

/**
 * @typedef {{
 *   seq: number,
 *   round: number,
 *   result: string,
 *   name?: string,
 *   expr?: string,
 *   value?: string,
 *   table?: number,
 *   mine?: boolean,
 * }} Entry
 */

/**
 * @typedef {{
 *   entries: Entry[],
 * }} History
 */

/**
 * @typedef {{
 *   expr: string,
 *   steps: string[],
 *   found: number,
 * }} Method
 */

/**
 * @typedef {{
 *   round: number,
 *   cards: number[],
 *   methods: Method[],
 *   more?: number,
 *   faces?: string[],
 *   target?: number,
 *   nearest?: Method,
 *   part?: number,
 *   parts?: number,
 * }} Wall
 */

/**
 * @typedef {{
 *   table: number,
 *   seated: Standing[],
 *   stage?: string,
 *   cards?: number[],
 *   dots?: number,
 *   winner?: string,
 *   claimer?: string,
 *   solution?: string,
 *   faces?: string[],
 *   target?: number,
 * }} TableView
 */

/**
 * @typedef {{
 *   url: string,
 *   qr: string[],
 *   room?: string,
 *   title?: string,
 *   names: string[],
 *   tables?: TableView[],
 *   bracket?: TableView[],
 * }} Board
 */

/**
 * @typedef {{
 *   result: string,
 *   message: string,
 *   points: number,
 *   value?: string,
 *   saved?: boolean,
 *   bonus?: boolean,
 * }} Verdict
 */

/**
 * @typedef {{
 *   cards: number[],
 *   dots?: number,
 *   solution?: string,
 *   faces?: string[],
 *   target?: number,
 * }} DealtHand
 */

/**
 * @typedef {{
 *   bytes: Uint8Array,
 *   total: number,
 * }} Piece
 */

/**
 * @typedef {{
 *   size: number,
 * }} Receipt
 */

/**
 * @typedef {{
 *   round: number,
 *   dropped: number,
 * }} Outage
 */

/**
 * @typedef {{
 *   players: number[],
 * }} Discard
 */

/**
 * @typedef {{
 *   mode?: string,
 *   rounds?: number,
 *   seconds?: number,
 *   auto_next?: boolean,
 *   reveal_seconds?: number,
 *   edition?: string,
 *   operators?: string,
 *   times_tables?: string,
 *   target?: number,
 *   hand_size?: number,
 *   card_min?: number,
 *   card_max?: number,
 *   levels?: boolean,
 *   difficulty?: string,
 *   fractions?: boolean,
 *   decoys?: boolean,
 *   hands?: string,
 *   practice?: boolean,
 *   hints?: boolean,
 *   free_hint?: boolean,
 *   sums?: boolean,
 *   preview?: boolean,
 *   bonus?: boolean,
 *   leaderboard?: boolean,
 *   sound?: boolean,
 *   table_size?: number,
 *   seating?: string,
 *   stage_rounds?: number,
 *   ladder?: boolean,
 *   knockout?: boolean,
 *   buzzer?: boolean,
 *   claim_seconds?: number,
 *   finish_seconds?: number,
 *   teams?: string,
 *   team_count?: number,
 *   goal?: number,
 * }} Configure
 */

/**
 * @typedef {{
 *   cards?: number[],
 *   round?: number,
 *   faces?: string[],
 *   target?: number,
 * }} DealRequest
 */

/**
 * @typedef {{
 *   round?: number,
 * }} IfRound
 */

/**
 * @typedef {{
 *   seconds: number,
 * }} AddTime
 */

/**
 * @typedef {{
 *   player: number,
 * }} OnPlayer
 */

/**
 * @typedef {{
 *   player: number,
 *   name: string,
 * }} Rename
 */

/**
 * @typedef {{
 *   player: number,
 *   points: number,
 *   round?: number,
 * }} Correct
 */

/**
 * @typedef {{
 *   player: number,
 *   seconds: number,
 * }} MoreTime
 */

/**
 * @typedef {{
 *   player?: number,
 *   pupil?: number,
 *   level: number,
 *   fixed?: boolean,
 * }} SetLevel
 */

/**
 * @typedef {{
 *   player: number,
 *   table?: number,
 *   swap?: number,
 * }} MovePlayer
 */

/**
 * @typedef {{
 *   player: number,
 *   undo?: boolean,
 *   from?: string,
 * }} PutThrough
 */

/**
 * @typedef {{
 *   locked: boolean,
 * }} Lock
 */

/**
 * @typedef {{
 *   title?: string,
 * }} OpenRoom
 */

/**
 * @typedef {{
 *   address: string,
 * }} UseAddress
 */

/**
 * @typedef {{
 *   name: string,
 *   school_id?: string,
 *   group?: string,
 *   pupil?: number,
 *   player?: number,
 *   room?: string,
 *   joins?: boolean,
 *   level?: number,
 *   fixed?: boolean,
 * }} PupilRow
 */

/**
 * @typedef {{
 *   title: string,
 *   pupils: PupilRow[],
 *   roster?: number,
 *   use?: boolean,
 * }} SaveRoster
 */

/**
 * @typedef {{
 *   change: string,
 *   name: string,
 *   pupil?: number,
 *   was?: string,
 *   school_id?: string,
 *   group?: string,
 *   unsure?: boolean,
 * }} RosterChange
 */

/**
 * @typedef {{
 *   match: number,
 *   roster?: number,
 * }} MoveMatch
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 *   into: number,
 * }} MergePupils
 */

/**
 * @typedef {{
 *   roster?: number,
 * }} UseRoster
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 *   match?: number,
 *   roster?: number,
 * }} Erase
 */

/**
 * @typedef {{
 *   count: number,
 *   difficulty?: string,
 * }} Deck
 */

/**
 * @typedef {{
 *   room: string,
 *   title?: string,
 * }} RoomRow
 */

/**
 * @typedef {{
 *   roster: number,
 *   title: string,
 *   pupils: number,
 *   archived?: boolean,
 *   short_names?: boolean,
 * }} RosterRow
 */

/**
 * @typedef {{
 *   title: string,
 *   settings?: Configure,
 * }} GameRow
 */

/**
 * @typedef {{
 *   settings?: Configure,
 *   locked?: boolean,
 *   rooms: RoomRow[],
 *   rosters: RosterRow[],
 *   roster?: number,
 *   pupils: PupilRow[],
 *   addresses: string[],
 *   address: string,
 *   port: number,
 *   reached?: boolean,
 *   disk_failing?: boolean,
 *   warnings: string[],
 *   levels?: number,
 *   site?: string,
 *   outage?: Outage,
 *   games?: GameRow[],
 *   last_game?: Configure,
 * }} Console
 */

/**
 * @typedef {{
 *   player: number,
 *   name: string,
 *   score: number,
 *   status: string,
 *   pupil?: number,
 *   misses?: number,
 *   hints_used?: number,
 *   last_expr?: string,
 *   last_result?: string,
 *   more_seconds?: number,
 *   table?: number,
 *   team?: string,
 *   outdated?: boolean,
 *   level?: number,
 *   fixed?: boolean,
 *   hands_solved?: number,
 *   next_table?: number,
 *   reached?: string,
 *   ruling?: string,
 *   faces?: string[],
 *   target?: number,
 *   device?: number,
 *   local?: boolean,
 *   joined_ms?: number,
 * }} SeatRow
 */

/**
 * @typedef {{
 *   reset?: boolean,
 *   rows: SeatRow[],
 * }} Seats
 */

/**
 * @typedef {{
 *   file: Uint8Array,
 *   layout?: string,
 *   encoding?: string,
 *   columns?: number[],
 *   lists?: boolean,
 *   family_first?: boolean,
 *   id_column?: number,
 *   group_column?: number,
 *   sheet?: number,
 *   table?: boolean,
 * }} ReadRoster
 */

/**
 * @typedef {{
 *   line: number,
 *   text: string,
 *   reason: string,
 * }} SkippedRow
 */

/**
 * @typedef {{
 *   layout: string,
 *   example: string,
 * }} LayoutChoice
 */

/**
 * @typedef {{
 *   encoding: string,
 *   example: string,
 * }} EncodingChoice
 */

/**
 * @typedef {{
 *   line: number,
 *   cells: string[],
 *   name: string,
 *   school_id?: string,
 *   group?: string,
 *   reason?: string,
 * }} ListRow
 */

/**
 * @typedef {{
 *   pupils: PupilRow[],
 *   skipped: SkippedRow[],
 *   more_skipped?: number,
 *   detected: string[],
 *   warnings: string[],
 *   title?: string,
 *   layout?: string,
 *   layouts?: LayoutChoice[],
 *   undecided?: boolean,
 *   encoding?: string,
 *   assumed?: boolean,
 *   encodings?: EncodingChoice[],
 *   sheets?: string[],
 *   sheet?: number,
 *   columns?: number[],
 *   lists?: boolean,
 *   family_first?: boolean,
 *   id_column?: number,
 *   group_column?: number,
 *   headings?: string[],
 *   rows?: ListRow[],
 * }} RosterPreview
 */

/**
 * @typedef {{
 *   before?: number,
 *   roster?: number,
 *   from?: number,
 *   until?: number,
 * }} ListMatches
 */

/**
 * @typedef {{
 *   roster?: number,
 *   from?: number,
 *   until?: number,
 * }} ListPupils
 */

/**
 * @typedef {{
 *   match: number,
 * }} OnMatch
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 * }} OnPupil
 */

/**
 * @typedef {{
 *   match: number,
 *   round?: number,
 *   player?: number,
 *   after?: number,
 * }} AttemptLog
 */

/**
 * @typedef {{
 *   roster?: number,
 *   pupil?: number,
 *   player?: number,
 *   edition?: string,
 *   weeks?: number[],
 *   utc_minutes?: number,
 * }} OnProgress
 */

/**
 * @typedef {{
 *   table?: string,
 *   separator?: string,
 *   match?: number,
 *   of?: OnProgress,
 *   after?: number,
 * }} Export
 */

/**
 * @typedef {{
 *   match: number,
 *   room: string,
 *   title?: string,
 *   roster?: number,
 *   mode: string,
 *   started_at: number,
 *   ended_at?: number,
 *   players: number,
 *   rounds: number,
 *   champion?: string,
 *   edition?: string,
 *   knockout?: boolean,
 * }} MatchRow
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 *   name: string,
 *   roster?: number,
 *   title?: string,
 *   group?: string,
 *   unlisted?: boolean,
 *   matches: number,
 *   last_played?: number,
 * }} PupilSummary
 */

/**
 * @typedef {{
 *   faced: number,
 *   solved: number,
 *   tries: number,
 *   hints: number,
 *   bonuses: number,
 *   median_ms?: number,
 *   best_ms?: number,
 *   skipped?: number,
 *   unfinished?: number,
 *   steps?: number,
 *   steps_right?: number,
 *   near?: number,
 * }} Tally
 */

/**
 * @typedef {{
 *   dots: number,
 *   tally?: Tally,
 * }} DotsRow
 */

/**
 * @typedef {{
 *   level: number,
 *   tally?: Tally,
 * }} LevelRow
 */

/**
 * @typedef {{
 *   slip: string,
 *   message: string,
 *   pupils: number,
 *   times: number,
 *   example?: string,
 *   cards?: number[],
 *   faces?: string[],
 *   target?: number,
 * }} SlipRow
 */

/**
 * @typedef {{
 *   expr: string,
 *   found: number,
 * }} MethodRow
 */

/**
 * @typedef {{
 *   round: number,
 *   turn: number,
 *   table?: number,
 *   stage?: string,
 *   sudden_death?: boolean,
 *   practice?: boolean,
 *   outcome?: string,
 *   cards: number[],
 *   faces?: string[],
 *   target: number,
 *   edition?: string,
 *   solvable: boolean,
 *   dots: number,
 *   players: number,
 *   tally?: Tally,
 *   called?: number,
 *   first?: string,
 *   times_ms: number[],
 *   methods: MethodRow[],
 *   more_methods?: number,
 *   slips: SlipRow[],
 *   level?: number,
 *   whose?: string,
 * }} HandRow
 */

/**
 * @typedef {{
 *   rank: number,
 *   player: number,
 *   pupil?: number,
 *   name: string,
 *   group?: string,
 *   team?: string,
 *   table?: number,
 *   reached?: string,
 *   score: number,
 *   corrected?: number,
 *   removed?: boolean,
 *   tally?: Tally,
 *   first_level?: number,
 *   level?: number,
 * }} ResultRow
 */

/**
 * @typedef {{
 *   about?: MatchRow,
 *   advice: string[],
 *   tally?: Tally,
 *   by_dots: DotsRow[],
 *   slips: SlipRow[],
 *   standings: ResultRow[],
 *   teams?: TeamScore[],
 *   bracket?: TableView[],
 *   hands: HandRow[],
 *   more_hands?: number,
 *   by_level?: LevelRow[],
 * }} MatchReport
 */

/**
 * @typedef {{
 *   sign: string,
 *   used: number,
 *   percent: number,
 *   others_percent?: number,
 *   avoided?: boolean,
 * }} OperatorRow
 */

/**
 * @typedef {{
 *   kind: string,
 *   value: number,
 *   match: number,
 *   at: number,
 *   cards?: number[],
 *   faces?: string[],
 *   target?: number,
 *   expr?: string,
 * }} Best
 */

/**
 * @typedef {{
 *   match: number,
 *   started_at: number,
 *   mode: string,
 *   edition?: string,
 *   score: number,
 *   tally?: Tally,
 *   level?: number,
 * }} PupilMatch
 */

/**
 * @typedef {{
 *   about?: PupilSummary,
 *   advice: string[],
 *   tally?: Tally,
 *   by_dots: DotsRow[],
 *   operators: OperatorRow[],
 *   slips: SlipRow[],
 *   bests: Best[],
 *   matches: PupilMatch[],
 *   by_level?: LevelRow[],
 * }} PupilReport
 */

/**
 * @typedef {{
 *   start: number,
 *   level_tenths?: number,
 *   faced: number,
 *   solved: number,
 *   too_few?: boolean,
 *   practised?: number,
 *   practice_solved?: number,
 *   practice_ms?: number,
 * }} ProgressWeek
 */

/**
 * @typedef {{
 *   sign: string,
 *   left: number,
 *   right: number,
 *   value: number,
 *   tries: number,
 *   correct: number,
 *   median_ms?: number,
 *   state: string,
 * }} NumberFact
 */

/**
 * @typedef {{
 *   edition: string,
 *   operators: string,
 *   times_tables: string,
 * }} FactGame
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 *   name: string,
 *   level?: number,
 *   fixed?: boolean,
 *   trend: string,
 *   gain_tenths?: number,
 *   weeks: ProgressWeek[],
 *   total?: ProgressWeek,
 *   weakest: NumberFact[],
 * }} PupilProgress
 */

/**
 * @typedef {{
 *   roster?: number,
 *   title?: string,
 *   editions: string[],
 *   weeks: ProgressWeek[],
 *   total?: ProgressWeek,
 *   pupils: PupilProgress[],
 *   facts: NumberFact[],
 *   weakest: NumberFact[],
 *   game?: FactGame,
 *   week_rule: string,
 *   trend_rule: string,
 *   fact_rule: string,
 * }} ProgressReport
 */

/**
 * @typedef {{
 *   seq: number,
 *   round: number,
 *   during?: number,
 *   turn?: number,
 *   table?: number,
 *   cards?: number[],
 *   faces?: string[],
 *   target?: number,
 *   player: number,
 *   name: string,
 *   kind: string,
 *   typed?: string,
 *   result: string,
 *   value?: string,
 *   message?: string,
 *   bonus?: boolean,
 *   points: number,
 *   elapsed_ms: number,
 *   at: number,
 * }} AttemptRow
 */

/**
 * @typedef {{
 *   name: string,
 *   bytes: Uint8Array,
 *   next?: number,
 * }} CsvFile
 */

/**
 * @typedef {{
 *   pupils: number,
 *   matches: number,
 *   running?: boolean,
 *   players: number,
 *   outsiders: number,
 *   other_matches: number,
 *   playing?: boolean,
 *   practised?: number,
 *   rosters?: number,
 * }} Loss
 */

/**
 * @typedef {{
 *   preview?: RosterPreview,
 *   matches?: MatchRow[],
 *   pupils?: PupilSummary[],
 *   match?: MatchReport,
 *   pupil?: PupilReport,
 *   attempts?: AttemptRow[],
 *   file?: CsvFile,
 *   loss?: Loss,
 *   progress?: ProgressReport,
 *   more?: boolean,
 * }} Records
 */

/**
 * @typedef {{
 *   roster: number,
 * }} OnRoster
 */

/**
 * @typedef {{
 *   pupil: number,
 *   name: string,
 *   school_id?: string,
 *   group?: string,
 *   shown_as?: string,
 *   short_name?: string,
 *   unlisted?: boolean,
 *   level: number,
 *   fixed?: boolean,
 * }} ClassPupil
 */

/**
 * @typedef {{
 *   roster: number,
 *   name: string,
 *   school_id?: string,
 *   group?: string,
 *   shown_as?: string,
 * }} AddPupil
 */

/**
 * @typedef {{
 *   pupil: number,
 *   name?: string,
 *   school_id?: string,
 *   group?: string,
 *   shown_as?: string,
 *   roster?: number,
 *   listed?: boolean,
 * }} EditPupil
 */

/**
 * @typedef {{
 *   roster: number,
 *   title?: string,
 *   archived?: boolean,
 *   short_names?: boolean,
 * }} EditRoster
 */

/**
 * @typedef {{
 *   roster: number,
 *   title: string,
 * }} CarryRoster
 */

/**
 * @typedef {{
 *   title: string,
 *   settings?: Configure,
 *   replace?: boolean,
 * }} SaveGame
 */

/**
 * @typedef {{
 *   title?: string,
 * }} LoadGame
 */

/**
 * @typedef {{
 *   title: string,
 * }} DeleteGame
 */

/**
 * @typedef {{
 *   before: number,
 * }} EraseOld
 */

/**
 * @typedef {{
 *   pupil?: number,
 *   player?: number,
 *   separator?: string,
 * }} ExportPupil
 */

/**
 * @typedef {{
 *   name: string,
 * }} OnBackup
 */

/**
 * @typedef {{
 *   name: string,
 *   offset?: number,
 *   version?: number,
 * }} ReadBackup
 */

/**
 * @typedef {{
 *   upload?: string,
 *   offset?: number,
 *   bytes: Uint8Array,
 * }} UploadBackup
 */

/**
 * @typedef {{
 *   upload?: string,
 *   name?: string,
 * }} BackupSource
 */

/**
 * @typedef {{
 *   name: string,
 *   kind: string,
 *   taken_at: number,
 *   size: number,
 * }} BackupRow
 */

/**
 * @typedef {{
 *   bytes: Uint8Array,
 *   size: number,
 *   version: number,
 * }} BackupPiece
 */

/**
 * @typedef {{
 *   rosters: number,
 *   pupils: number,
 *   matches: number,
 *   last_played?: number,
 * }} BackupContents
 */

/**
 * @typedef {{
 *   name?: string,
 *   files?: BackupRow[],
 *   piece?: BackupPiece,
 *   upload?: string,
 *   contents?: BackupContents,
 *   restored?: string,
 * }} Backups
 */

/**
 * @typedef {{
 *   hint?: HintText,
 *   hands?: DealtHand[],
 *   target?: number,
 *   edition?: string,
 *   operators?: string,
 *   message?: string,
 *   room?: string,
 *   roster?: number,
 *   pupil?: number,
 *   pupils?: ClassPupil[],
 *   backups?: Backups,
 *   changes?: RosterChange[],
 *   method?: Method,
 *   solution?: string,
 *   level?: number,
 *   name?: string,
 *   records?: Records,
 * }} Ok
 */

/**
 * @typedef {{
 *   code: string,
 *   message: string,
 * }} Refusal
 */

/**
 * @typedef {(
 *   | { type: "verdict" } & Verdict
 *   | { type: "ok" } & Ok
 *   | { type: "error" } & Refusal
 * )} Reply
 */

/**
 * @typedef {Reply
 *   | { type: "welcome" } & Welcome
 *   | { type: "door" } & Door
 *   | { type: "state" } & State
 *   | { type: "you" } & You
 *   | { type: "end_card" } & EndCard
 *   | { type: "history" } & History
 *   | { type: "wall" } & Wall
 *   | { type: "board" } & Board
 *   | { type: "piece" } & Piece
 *   | { type: "receipt" } & Receipt
 *   | { type: "console" } & Console
 *   | { type: "seats" } & Seats} ServerMessage
 */

export {};
