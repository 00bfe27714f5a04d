# Every text of the player, in ICU message syntax. The other files here have the same keys, values and tags.
#
# player     What the player's code shows, as t.section.key. A section loads with the code that uses it.
# phrases    What is made in English, because it is also stored, logged or printed by the command line. The player
#            recognises it and shows the translation, so the English here must be what the code says.
# documents  What goes into a printed sheet or an exported page.

player:
  shell:
    language: Language
    pressAnyKey: Tap or press any key to start
    couldNotStart: The player could not start
    noSuchPage: No such page
    linkIncomplete: The link may be incomplete.
    seePuzzles: See the puzzles here.
    play: Play
    gallery: Gallery
    leaderboards: Leaderboards
    help: Help
    credits: Credits
    errorLog: Error log
    makePuzzle: Make a puzzle
    make: Make
    editPuzzle: Edit a puzzle
    thisSite: This site
    playTogether: Play together
    readyOffline: Ready offline
    mainNavigation: Main
    game: Game
    room: Room
    ok: OK
    undo: Undo
    dismiss: Dismiss
    close: Close
    yourName: Your name
    defaultName: Player
    mysteryPicture: A mystery picture
    byAuthor: By {author}
    time: Time
    newGame: New game
    chooseAnother: Choose another puzzle
    noScores: No scores yet. Be the first!
    movesAndTime: "{moves, plural, one {# move} other {# moves}} · {time}"
    timeAndMoves: "{time} · {moves, plural, one {# move} other {# moves}}"
    points: "{points, plural, one {# point} other {# points}}"
    leaderboard: Leaderboard
    edit: Edit
    share: Share
    pictureAndScores: Picture and scores
    statusBar: Status bar
    load: Load
    quit: Quit
    askQuit: Quit this game?
    quitGame: Quit the game
    quitNote: "To finish it another day, just close the page: every move is saved."
    enlarge: Enlarge the picture
    finishedPuzzle: The finished puzzle
    scoresAway: The scores cannot be shown just now. You can still play.
    scoresElsewhere: Nobody has a score at this level, but other levels have some.
    allLeaderboards: All leaderboards
    opening: Opening the puzzle
    cannotGoOn: This game cannot go on
    start: Start a game
    gameDidNotStart: The game could not start
    continueGame: Continue your game · {time}
    orStartAgain: or start again
    dealing: Dealing…
    bringBack: Bring back your earlier game · {time}
    editOrDelete: Edit or delete
    notOpened: That puzzle could not be opened
    replaced: This game has replaced the one that you were playing.
    youQuit: You quit that game.
    endedElsewhere: That game was finished or quit in another tab.
    replacedElsewhere: Another tab has put a different game in place of yours, which you can find under New game.

  controls:
    keepPlaying: Keep playing
    linkCopied: Link copied
    linkSelected: "The link is selected: copy it from the field"
    copied: Copied
    copy: Copy
    pages: Pages
    newer: Newer
    older: Older
    page: Page {page}

  share:
    notDownloaded: That could not be downloaded
    notSent: The gift could not be sent
    sendPacked: The gift is packed. Send it…
    send: Send the gift…
    giftFile: Gift file (.html)
    pack: Puzzle pack (.zip)
    notOnIphone: An iPhone or iPad only previews a gift file, and cannot play it.
    linkWorksAnywhere: The link works on every phone, tablet and computer, an iPhone or iPad too.
    preview: Preview the gift
    sendPack: For those, send the puzzle pack and this site’s address. They save the pack, open the site’s gallery, and choose “Load a puzzle pack”.
    needsSite: "Those need a link: export the puzzle as a site, and put that on a web host."
    sendLink: For those, send the link below, or let them scan its code.
    tooLongForCode: This link is too long for a QR code.
    enlargeCode: Enlarge the link’s QR code
    title: Share this puzzle
    giftFileNote: "The gift file holds the whole game. Send it by mail or chat: it needs no internet."
    link: Link
    onlyHere: This link works only on this computer, until the puzzle is on a site that others can reach.
    longLink: Some apps cut a link this long. If it does not open, send a file.
    asGift: Open it as a gift, with no form or scores
    wholeGame: Put the whole game in the link
    wholeGameNote: The link holds the whole game, so it works even if the site does not have this puzzle.
    embed: Put it in a web page
    html: HTML to paste
    embedNote: It shows the board alone, and tells your page when it is solved.

  help:
    title: How to play
    everyGame: In every game
    saved: "Every move is saved in this browser. Close the page and come back when you like: the clock waits."
    load: <strong>Load</strong> opens another puzzle, from the library or from your device.
    quit: <strong>Quit</strong> puts the game away. You can bring it back under New game.
    logIsPrivate: Only the owner of this site can read its log.
    downloadLog: Download {file}
    logIsEmpty: Nothing has gone wrong so far.
    latestFirst: Latest first.
    logIsCut: Latest first. These are the last {shown} of {all}; the download has them all.

  credits:
    thanks: Thanks for playing
    puzzle: Puzzle
    titleByAuthor: "{title}, by {author}"
    picture: Picture
    gameBy: puzzle-tools, free software under the MIT licence
    game: Game
    format: Puzzle format
    formatBy: After the sliding puzzle of CS5001, Northeastern University
    lettering: Lettering
    letteringBy: Fredoka, by the Fredoka Project Authors, SIL Open Font License 1.1
    dictionary: Wordless dictionary
    dictionaryBy: SCOWL, by Kevin Atkinson and contributors

  gallery:
    closed: Closed
    opensOn: Opens on <time>{day}</time>
    loadPack: Load a puzzle pack
    removed: Removed. Open its file with Load to get it back.
    search: Search the puzzles
    fromDevice: Opened from this device
    inLibrary: In the library
    cannotList: The puzzles cannot be listed just now.
    noMore: There are no more puzzles.
    noMatch: No puzzle matches “{search}”.
    none: There are no puzzles here yet.
    inProgress: In progress
    best: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
    remove: Remove from the gallery
    cannotShowScores: These scores cannot be shown just now.
    noScoresAtLevel: No scores at this level yet.
    notOpened: That could not be opened
    loadTitle: Load a puzzle
    fromYourDevice: From your device
    fileName: File name
    open: Open
    opening: Opening…
    dropHere: Drop a folder, a zip, or a .puz with its pictures here.
    chooseFolder: Choose a folder
    chooseFiles: Choose files

  site:
    notSent: That could not be sent
    from: From
    anonymous: Anonymous
    sending: Sending…
    notDeleted: That could not be deleted
    deleted: Deleted
    cannotUndo: This cannot be undone.
    keep: Keep it
    delete: Delete
    invitation: Turn your picture into a puzzle
    pickPuzzle: Pick a puzzle and play
    invitationNote: You get a link to send to friends. It shows up here only if you choose to list it.
    uploadsClosed: Uploads are closed for now.
    onlyListed: Only listed puzzles show below. <a>Choose which to list.</a>
    upload: Upload a picture
    search: Search these puzzles
    searching: Looking through the puzzles…
    cannotList: The puzzles cannot be listed just now.
    noMatch: No puzzle matches “{search}”.
    opensOn: Opens on {day}
    badLink: That link does not work
    ownerOnly: This page is for whoever runs the site. Open the owner's link that <code>puzzle-tools serve</code> prints when it starts.
    settings: Settings
    puzzles: Puzzles
    listingForOwner: Listed puzzles show on the front page. The others open only by their link. If you unlist a visitor’s puzzle, only you can list it again.
    libraryEmpty: The library has no puzzles yet.
    feedback: Feedback
    noFeedback: No feedback yet.
    latestComments: Latest comments
    noComments: No comments yet.
    latestScores: Latest scores
    downloadScores: Download all scores
    mayUpload: Visitors may upload pictures
    usage: Uploads, scores and comments take {used, number} MB of {limit, number} MB.
    stillSignedIn: You are still signed in
    signOut: Sign out of this browser
    deleteComment: Delete the comment by {author}
    askDeleteComment: Delete the comment by {author}?
    noScores: No scores yet.
    deleteScore: Delete the score by {author}
    askDeleteScore: Delete the score by {author}?
    cannotShowList: This list cannot be shown just now.
    showOlder: Show older
    visitorsPuzzle: A puzzle from the visitor’s own device
    missingPuzzle: A puzzle whose file is missing or has errors
    listed: Listed
    listIt: List it on the front page
    unlistedByOwner: The owner has unlisted this puzzle.
    editTitled: Edit “{title}”
    deleteTitled: Delete “{title}”
    deletePuzzle: Delete puzzle
    askDeleteTitled: Delete “{title}”?
    deleteWarning: Its link stops working, and its scores and comments go with it.
    comments: Comments
    addComment: Add a comment
    post: Post
    posted: Your comment is posted.
    passItOn: Pass it on
    anyoneCanPlay: Anyone with this link can play
    deleteScores: Delete scores
    manage: Manage the site
    yourPuzzles: Your puzzles
    faq: FAQ
    faqTitle: Questions and answers
    feedbackIntro: An idea, a fault, or something that should not be here? Only the owner of this site reads what you send.
    yourFeedback: Your feedback
    send: Send
    feedbackSent: Thank you. The owner has your message.
    listing: Listed puzzles show on the front page. The others open only by their link.
    noneMade: This browser has made no puzzles here yet.
    accountQuestion: Do I need an account?
    accountAnswer: No. Type any name when you play or comment. One cookie remembers which puzzles this browser made, and nothing tracks you.
    privacyQuestion: Who can see my picture?
    privacyAnswer: Whoever has its link, and the owner of this site. The link cannot be guessed. If you list the puzzle, every visitor can find it on the front page.
    manageQuestion: How do I list or delete my puzzle?
    manageAnswer: Open it in the browser that made it and look below the game, or go to “Your puzzles”. Deleting it also deletes its scores and comments.
    lostLinkQuestion: I lost my link. Can I get it back?
    lostLinkAnswer: “Your puzzles” has every puzzle that this browser made. If you made it on another device, or cleared your cookies, ask the owner.
    queueQuestion: Why am I waiting in line?
    queueAnswer: Pictures are cut a few at a time, so that the site stays quick for everyone who is playing. The page shows your place.
    togetherQuestion: Can we do a jigsaw together?
    togetherAnswer: Yes. Open a jigsaw, choose “Play together”, and send the room’s link to the others.
    rankingQuestion: Why is my game not on the leaderboard?
    rankingAnswer: The site replays every game to work out its score, and shows the best few for each level. A game won with help, such as a hint or Reset, is not ranked.
    offlineQuestion: Can I play without the internet?
    offlineAnswer: Yes. “Share” on any puzzle offers a gift file that holds the whole game and opens with a double-click. An iPhone or iPad can only preview it.
    seeHelp: <a>Help</a> explains the games.
    writeToOwner: For anything else, or to report a picture or comment, <a>write to the owner</a>.
    notChanged: That could not be changed
    saving: Saving…

  room:
    opening: Opening the room
    cannotOpen: This room cannot be opened
    notTogether: This kind of puzzle cannot be played together.
    here: Here
    names: Names
    inviteTitle: Invite the others
    inviteNote: Anyone with this link can join in, now or another day. Keep it to come back yourself.
    link: Room link
    onlyHere: This link works only on this computer. For the others, change its start to an address of the site that they can reach.
    inRoom: In this room
    toTable: To the table
    whoJoined: Who joined how many
    joinedEarlier: "{count, number} more joined before the room opened."
    you: (you)
    away: (away)
    player: Player
    joins: Joins
    joinCount: "{count, number} <span>joined</span>"
    notOnSite: You opened this jigsaw from your own device, so the site does not have it and the others could not see it. Make a jigsaw of the picture here, and then play that together.
    notOpened: The room could not be opened
    intro: Open a room, send its link to the others, and all work at one table. Your own game stays as it is.
    startFrom: Start from
    thisTable: This table <small>as it stands</small>
    freshScatter: A fresh scatter <small>every piece loose</small>
    openingRoom: Opening…
    open: Open a room
    joinRoom: Join the room
    joinTitle: Join this jigsaw
    join: Join
    others: "{count} others"
    pieces: "{pieces, number} pieces"
    hereNow: "Here now: {names}"
    nobody: Nobody else is here yet.
    invite: Invite
    joiningTitle: Joining the room
    seePuzzles: See the puzzles
    joinAgain: Join again
    reconnecting: Connection lost. Reconnecting…
    joining: Joining the room…
    stalled: Waiting for the network… Your last move has not reached the room yet.
    movesLost: Your last moves were lost with the connection, so those pieces have gone back.
    undidTidy: "{name} undid the tidy."
    tidied: "{name} tidied the loose pieces. Undo puts them back."
    arrived: "{name} is here."
    left: "{name} has left."

  words:
    foundEvery: You found every word!
    clockStopped: The clock is stopped. Play on for more points, or finish here.
    keepPlaying: Keep playing
    end: End with this score
    doubled: Search Word ×2
    foundIt: Found it!
    levelBanner: Level {level}
    clockRuns: The clock is running
    clockSpeedsUp: The clock speeds up
    newLetters: New letters
    lettersAreNew: New letters
    noWordsLeft: No words were left
    toFind: To find
    score: Score
    tenSeconds: Ten seconds left.
    stopClock: Stop the clock
    playWord: "Play {word}: a word, {points, plural, one {# point} other {# points}}"
    clearWord: "{verdict, select, beginning {Clear {word}: begins a word} none {Clear {word}: begins no word} other {Clear {word}: not on the board}}"
    prompt: Drag, tap or type a word
    result: <strong>{points, plural, one {# point} other {# points}}</strong> from {words, plural, one {# word} other {# words}}.
    resultAtLevel: <strong>{points, plural, one {# point} other {# points}}</strong> from {words, plural, one {# word} other {# words}}, at level {level}.
    foundOfList: You found {found} of this puzzle’s {words, plural, one {# word} other {# words}}.
    bestPlayed: Best played
    bestMissed: Best missed
    searchWord: Search Word
    showsAt: shows at {points} points
    find: Find
    tile: "{letter}, {points, plural, one {# point} other {# points}}, column {column}, row {row}"
    hiddenTile: Hidden, column {column}, row {row}
    letters: Letters
    keys: Type a word and press Enter, or move with the arrows and choose tiles with Space. Question mark reads the score, the clock and the Search Word. Escape clears or pauses.
    paused: Paused
    level: Level
    clockStartsAt: Clock starts at
    nextLevelAt: Next level at
    found: Found
    words: Words
    resume: Resume
    pause: Pause
    playAgain: Play again
    everyWordFound: Every word found!
    timeIsUp: Time’s up!
    gameOver: Game over
    introJoin: "Join touching letters into words: drag, tap or type."
    introUntimed: There is no clock. The game ends when you have found every word of the list.
    introLonger: Longer words score far more, and every point adds a second.
    introClock: Take your time at first. The clock starts at 30 points.
    introListOnly: Only the words of this puzzle’s list count.
    introOwnWords: This puzzle has its own words, and one is always on the board.
    introSameLetters: Everyone starts with the same letters.
    notOnBoard: Not on the board
    tooShort: Too short
    notInList: Not in the word list
    sayScore: Score {score}.
    sayScoreAndClock: Score {score}, {seconds, plural, one {# second} other {# seconds}} on the clock.
    saySearchWord: "Search Word: {word}, {letters}."
    sayFind: "Find: {word}."
    sayWord: "{letters}: a word, {points, plural, one {# point} other {# points}}."
    sayNoWord: "{verdict, select, beginning {{letters}: begins a word.} none {{letters}: begins no word.} other {{letters}: not on the board.}}"
    sayTouching: Touching {letters}.
    sayPlayed: "{word}, {points, plural, one {# point} other {# points}}."
    sayWasSearchWord: That was the Search Word.
    sayLevel: Level {level}.
    sayNewLetters: New letters.

  wordsHelp:
    goal: Join touching tiles into words of three letters or more, using no tile twice. A wrong word costs nothing, and neither do <strong>New letters</strong>.
    drag: <strong>Drag</strong> across the tiles and let go. Move back to undo a letter.
    tap: <strong>Tap</strong> each tile, then the last one again.
    type: <strong>Type</strong> the word and press <kbd>Enter</kbd>. Or move with the arrow keys and choose with <kbd>Space</kbd>. <kbd>Esc</kbd> clears the word, then pauses. With a screen reader, <kbd>?</kbd> reads the score, the clock and the Search Word.
    colours: Round yellow tiles begin a word. Green ones, with a tick and points above the board, are a word. Square red ones, with a cross, begin none.
    scoring: "From the fourth letter on, each one multiplies the score: CAT is 5, STATION 25, RELATIONS 60."
    searchWord: The <strong>Search Word</strong> is the best word on the board, and scores double. It shows from 15 points.
    clock: Every point adds a second to the clock. It starts at 30 points and speeds up at 100, 200, 300… At zero the game ends.
    untimed: An untimed puzzle has no clock, and ends when its own words are found.
    sources: The English words are US and Canadian, from SCOWL, by Kevin Atkinson and others. The Spanish and French are from the Letterpress word lists.

  make:
    wordsLanguage: Language of the words
    noDictionary: There is no dictionary for this language, so only your own words count.
    wordsTaken: Words taken
    noWords: No words yet
    words: "{count, plural, one {# word} other {# words}}: {words}"
    moreWarnings: And {count} more.
    myWords: My words
    badList: That list cannot be used
    keepOneWord: Keep at least one word, or make a new puzzle without any.
    wordsFrom: Words from <strong>{file}</strong>
    remove: Remove
    ownWords: Your own words
    exampleWords: comet, planet, rocket
    ownWordsNote: Optional. One a line or between commas. They turn up on the board during play.
    chooseList: Choose a word list
    takeFrom: Take the words from
    anyColumn: Wherever they seem to be
    column: Column {column}
    columns: Columns
    rows: Rows
    untimed: No clock
    untimedNote: A calm game for young learners. It ends when your words are found.
    sameLetters: Same letters for everyone
    sameLettersNote: A fair contest for a class or family.
    grid: Grid
    gridReading: "{side}×{side}, {tiles} tiles"
    wholePicture: Keep the whole picture
    wholePictureNote: White borders make it square.
    classic: Classic format
    classicNote: Opens in the original Python game too. Smaller tiles, up to 4×4, and none of a gift’s choices.
    level: Level
    noLevel: "Not set: a gift is Easy"
    giftLanguage: Language of the gift
    saved: Saved
    notSaved: The changes could not be saved
    editTitled: Edit “{title}”
    anotherGame: If this makes it another game, it starts a new leaderboard.
    sendingShare: Sending… {percent}%
    saving: Saving…
    save: Save changes
    cancel: Cancel
    notDeleted: It could not be deleted
    deleted: Deleted
    deletePuzzle: Delete puzzle
    askDelete: Delete “{title}”?
    keep: Keep it
    delete: Delete
    deletingOnSite: Its link stops working, and its scores and comments go with it. This cannot be undone.
    deletingAtHome: It leaves the library. In a terminal, “puzzle-tools remove --undo” brings it back.
    deletingInBrowser: It leaves this browser. This cannot be undone.
    notEditable: This puzzle cannot be edited here
    onlyMaker: Only the person who made a puzzle can change it, from the browser that they made it in.
    playIt: Play it
    seePuzzles: See the puzzles here
    changesSaved: Your changes are saved
    sending: Sending
    notMade: The puzzle could not be made
    listIt: List it on the front page
    listItNote: Otherwise only people with its link, and this site’s owner, can see it.
    submit: Make the puzzle
    kind: Kind of puzzle
    title: Title
    exampleTitle: Summer at the lake
    from: From
    message: Message for the finish
    exampleMessage: Happy birthday, Grandma!
    roomLeft: Room for {left, plural, one {# more character} other {# more characters}}.
    messageNote: Optional. It stays hidden until the end.
    openingStep: Opening the file…
    makingStep: Cutting it up…
    checkingStep: Checking the puzzle…
    keepingStep: Putting it in your gallery…
    privacy: Your picture or word list never leaves this device. The puzzle is made right here, without a photo’s location or other hidden details.
    progress: Progress
    inGallery: It is in your gallery, in this browser only. To give it away, send the gift file.
    notKept: This puzzle is not kept, because this browser’s storage is full or blocked. Download it before you close the page.
    making: Making your puzzle
    placeKept: Your place is kept, even if you reload this page.
    stillTrying: The server is not answering. Still trying…
    nearlyThere: Nearly there…
    next: You are next in line.
    place: You are number {place} in line.
    ready: Your puzzle is ready
    link: Link to keep and share
    isListed: It is on the front page too.
    isUnlisted: "It is unlisted: other people need this link to find it."
    mayChange: From this browser you can change that, or delete it, on the puzzle’s page.
    anotherVersion: Make another version
    another: Make another
    warnings: Warnings
    worthKnowing: Worth knowing
    more: "{count} more"
    cropped: Cropped
    dragSquare: Drag the square to move it, or a corner to resize it.
    dragCorner: Drag a corner to crop the picture.
    cropSize: Crop size
    percent: "{percent}%"
    autoCropNote: Keeps the subject, and leaves out plain parts
    noCrop: No crop could be found
    autoCrop: Auto crop
    crop: Crop
    cropKeys: Arrow keys move the frame. Plus and minus change its size.
    shapeKeys: Shift with an arrow key changes its shape.
    squareAt: "{left}% from the left, {top}% from the top, size {size}%"
    frameAt: "{left}% from the left, {top}% from the top, {width}% wide, {height}% high"
    defaultTitle: A puzzle for you
    currentPicture: The puzzle as it is now
    chooseAgain: To crop it anew, choose the picture again. Some other changes need it too.
    anotherPicture: Choose another picture
    choosePicture: Choose a picture
    openingFile: Opening {file}…
    orDrop: or drop or paste one here
    previewOf: Preview of {file}
    mystery: Mystery
    mysteryNote: Nothing shows the picture until the puzzle is solved.
    fileReady: "{file} is ready"
    badPicture: That picture cannot be used
    stillOpening: The picture is still opening. Try again in a moment.
    pictureFirst: Choose a picture first.
    classicCut: Classic
    hexagons: Hexagons
    irregular: Irregular
    about: About {count}
    piecesIn: "{count}, in {columns}×{rows}"
    pieces: Pieces
    cut: Cut
    rotation: Rotation
    rotationNote: The pieces start turned.

  print:
    letterPaper: Letter
    easy: "Easy: across and down"
    medium: "Medium: diagonals too"
    hard: "Hard: backwards too"
    title: Print it
    failed: That could not be printed
    paper: Paper
    widthInCm: Width in cm
    widthInInches: Width in inches
    onePage: One page
    wordSearch: Word search
    download: Download the PDF
    actualSize: Print it at 100%, not “fit to page”.

  ending:
    result: Result
    continue: Continue
    saveScore: Save score
    place: Number {place} on the leaderboard!
    noPlace: Not in the top {size} this time.
    waiting: Your score will be sent as soon as the server can take it. If you close this page, it goes on your next visit.
    waitingUnstored: Your score will be sent as soon as the server can take it. Keep this page open until then.
    saved: Your score is saved.
    unstored: Your score lasts until this page closes.
    saving: Saving your score…

  casual:
    cannotOpen: This puzzle cannot open
    result: Result
    playAgain: Play again
    youDidIt: You did it!
    howToPlay: How to play
    saved: Every move is saved in this browser, so you can stop and come back.
    openingStep: Opening
    puzzleStep: Puzzle
    endingStep: Ending
    from: From <bdi>{author}</bdi>
    unwrapping: Unwrapping…
    open: Open it
    carryOn: Carry on
    seeAgain: See it again
    preview: Preview
    closePreview: Close the preview
    morePuzzles: More puzzles

  slider:
    board: Board, {side} by {side}
    blank: Blank, row {row}, column {column}
    tile: Tile {tile}, row {row}, column {column}{isHome, select, true {, in place} other {}}{way, select, U {, slides up} L {, slides left} D {, slides down} R {, slides right} other {}}{isHinted, select, true {, hinted} other {}}
    slid: Slid tile {tile} {way, select, U {up} L {left} D {down} other {right}}.
    blankAt: Blank at row {row}, column {column}.
    movesLeft: "{moves, plural, one {# move} other {# moves}} left."
    badLimit: The move limit must be a whole number from {least} to {most}.
    moveLimit: Move limit
    noLimit: No limit
    speedNote: Speed has no limit. It deals full shuffles, and ranks by time.
    limitRange: From {least} to {most}.
    shuffleNote: “No limit” adds a full shuffle.
    levelLegend: Level <small>(par is the fewest moves that win)</small>
    parOf: par {par}
    everyTile: every tile
    speed: Speed
    byTheClock: by the clock
    wasReset: The picture is reset, so this game is no longer ranked.
    sayReset: The picture is solved, but only a move can win. This game is not ranked.
    cancel: Cancel
    hint: Hint
    numbers: Numbers
    reset: Reset
    askReset: Reset this game?
    resetGame: Reset the game
    resetNote: Reset puts every tile in its place. The game is then no longer ranked.
    moves: Moves
    limit: Limit
    none: None
    par: Par
    toGo: To go
    toBeat: To beat
    ranked: Ranked
    no: No
    won: You win!
    lost: Out of moves
    retry: Retry
    cannotWin: "This game can no longer be won: it needs at least {needed} more moves, and the limit leaves {left}."
    hintsCannotWin: "Hints will not win this game: their way takes {needed} moves, and the limit leaves {left}."
    noHint: No hint could be found
    sayHint: "Hint: slide tile {tile} {way, select, U {up} L {left} D {down} other {right}}."
    movesToGo: "{moves, plural, one {# move} other {# moves}} to go."
    atMostToGo: At most {moves, plural, one {# move} other {# moves}} to go.

  sliderReview:
    badChallenge: This challenge cannot be played
    challenged: "You are challenged to beat <strong>{result}</strong> on the same deal: {level}, limit {limit}."
    challengedWithoutLimit: "You are challenged to beat <strong>{result}</strong> on the same deal: {level}, no limit."
    pause: Pause
    resume: Resume
    progress: "{title}: {step} of {steps}"
    slideStep: "{step}: tile {tile} {way, select, U {up} L {left} D {down} other {right}}"
    resetStep: "{step}: reset"
    dealStep: "{step}: the deal"
    optimal: Optimal solution
    solution: A solution, not optimal
    yourMoves: Your moves
    challengeFriend: Challenge a friend
    challengeLink: Challenge link
    challengeNote: It opens this very deal, with your {result} to beat.
    onlyHere: This page comes from your own computer, so the link works only there. Export it as a site to go further.
    undone: "Undone: slid tile {tile} {way, select, U {up} L {left} D {down} other {right}}."
    undo: Undo
    undoMove: Undo move
    unranked: "{reason, select, hint {A game with a hint is not ranked, and cannot be sent as a challenge.} reset {A game with a reset is not ranked, and cannot be sent as a challenge.} undo {A game with an undo is not ranked, and cannot be sent as a challenge.} retry {A retry is not ranked, and cannot be sent as a challenge.} other {A challenge is not ranked.}}"
    lost: "You lose this one: all {moves} moves are used."
    hints: You took {hints, plural, one {# hint} other {# hints}}.
    solved: Solved in {moves, plural, one {# move} other {# moves}} and {time}.
    solvedOverPar: Solved in {moves, plural, one {# move} other {# moves}} and {time}, {over} over par.
    solvedAtPar: "Solved in {moves, plural, one {# move} other {# moves}} and {time}: par."
    solvedPerfectly: "Solved in {moves, plural, one {# move} other {# moves}} and {time}: par, a perfect game!"
    resetDoesNotCount: A game with a reset does not count against the challenge of {target}.
    hintDoesNotCount: A game with a hint does not count against the challenge of {target}.
    undoDoesNotCount: A game with an undo does not count against the challenge of {target}.
    beatOnRetry: On a retry, you beat the challenge of {target}.
    beat: You beat the challenge of {target}.
    tiedOnRetry: On a retry, you tied with the challenge of {target}.
    tied: You tied with the challenge of {target}.
    notBeaten: You did not beat the challenge of {target}.

  sliderHelp:
    goal: Slide the tiles back into the picture before you run out of moves.
    sliding: "Click or tap a tile beside the blank to slide it. A swipe or an arrow key slides a tile that way: <kbd>←</kbd> moves the tile on the right of the blank to the left."
    screenReader: With a screen reader, each cell is a button that names its tile. Tile 1 belongs top left, and the rest follow row by row. <kbd>Tab</kbd> goes to the tiles that can move.
    par: "<strong>Par</strong> is the fewest moves that win. Every deal of a level has the same par, and each level has its own leaderboard: fewest moves first, then time."
    numbers: <strong>Numbers</strong> shows where each tile belongs, and costs nothing.
    aids: <strong>Hint</strong> marks the tile to move next. <strong>Reset</strong> shows the solved picture; slide a tile out and back to finish. A game with either is not ranked, nor is a retry or a challenge. In those, <strong>Undo</strong> or <kbd>U</kbd> takes a move back.
    speed: "<strong>Speed</strong>, under New game, is a race on a full shuffle. A click slides a whole row or column, the clock starts with your first move, and <kbd>Space</kbd> deals again. An average leaves out its best and worst time. A deal that you start and give up counts as DNF: did not finish."
    stuck: "Stuck? Finish the top row, then the left column, and never touch them again. The last two tiles of a row go in together: put the second to last in the corner and the last one below it, then slide both round."

  speed:
    byFringe: By fringe
    byRow: By row
    picture: Picture
    optionsTitle: Speed options
    colours: Tile colours
    hover: Slide on hover
    hoverNote: Point at the blank, and it follows your mouse or finger.
    keys: Keys move the blank
    keysNote: Otherwise a key moves a tile. Use the arrows, WASD or IJKL.
    clear: Clear your times
    askClear: Clear your times?
    clearTimes: Clear the times
    clearNote: Your averages and personal bests on this size of board will be gone for good. The leaderboard stays.
    nextDeal: Next deal <kbd>Space</kbd>
    options: Options
    newBest: New best!
    rate: Tiles/s
    unfinished: DNF
    averageOf5: Average of 5
    averageOf12: Average of 12
    tilesASecond: Tiles a second
    yourTimes: Your times
    solvedCount: "{solved} solved"
    latest: Latest
    best: Best
    latestTimes: Latest times, newest first
    solved: Solved in {time} and {moves, plural, one {# move} other {# moves}}.
    shuffled: Shuffled. The clock starts with your first move.

  jigsaw:
    complete: Every piece in place!
    result: "{pieces, number} pieces in {time}."
    resume: Resume
    pause: Pause
    finished: The finished jigsaw
    noPicture: The picture could not be loaded.
    cutting: Cutting the pieces…
    done: Done
    progress: Done
    percent: "{percent}%"
    toJoin: To join
    table: Table
    tidyByColour: Tidy by colour
    openTrays: Trays…
    surface: Surface
    finish: "{finish, select, Felt {Felt} Slate {Slate} Night {Night} Wine {Wine} Oak {Oak} other {Linen}}"
    guide: Faint guide picture under the pieces
    sound: Click when pieces join
    tools: Table tools
    edges: Edges
    edgesHint: Show only the edge pieces (E)
    picture: Picture
    pictureHint: Show the picture (P)
    select: Select
    selectHint: Select several pieces (Shift)
    tidy: Tidy
    tidyHint: Lay out the loose pieces (T)
    undo: Undo
    undoHint: Undo the last tidy (U)
    zoomIn: Zoom in
    zoomInHint: Zoom in (+)
    zoomOut: Zoom out
    zoomOutHint: Zoom out (-)
    fit: Fit
    fitHint: Show every piece (F)
    expand: Expand
    expandHint: Give the table the whole window (Esc leaves)
    tableHint: Trays, sorting by colour, surface and sound
    tableLabel: Jigsaw table
    keys: <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, then carry it. <kbd>Enter</kbd> picks up and puts down.
    turnKey: <kbd>R</kbd> turns.
    paused: Paused
    backToTable: Back to the table
    tidyUndone: The pieces are back where they lay before the tidy.
    tidied: The loose pieces are laid out around the work area.
    colour: "{shade, select, dark {dark } light {light } other {}}{hue, select, red {red} orange {orange} brown {brown} yellow {yellow} green {green} turquoise {turquoise} blue {blue} purple {purple} pink {pink} black {black} white {white} other {grey}}"
    side: "{direction, select, 0 {top} 1 {top right} 2 {right} 3 {bottom right} 4 {bottom} 5 {bottom left} 6 {left} other {top left}} {shape, select, flat {flat} tab {tab} other {socket}}"
    piece: "{flats, select, 0 {Inner piece} 1 {Edge piece} other {Corner piece}}{group, plural, =1 {} other {, in a group of #}}, {colour}{isMarked, select, true {, marked} other {}}: {sides}"
    beside: "It is {direction, select, 0 {above} 1 {above and to the right of} 2 {to the right of} 3 {below and to the right of} 4 {below} 5 {below and to the left of} 6 {to the left of} other {above and to the left of}} this piece: {piece}"
    putDown: Put down. It joined nothing.
    pickedUp: Picked up. Press N for a place to try, Enter to put it down.
    cannotPickUp: That piece cannot be picked up now.
    noTurning: Pieces do not turn in this game.
    turned: Turned. {piece}
    noPlace: There is no place for it to try yet.
    place: Place {place} of {places}. {description}
    noPieceButTray: No piece that way. Tab goes to the pieces in the tray.
    noPiece: No piece that way.
    putBack: Put back.
    nothingSelected: Nothing selected.
    edgesSwitched: "{isOn, select, true {Edges only on.} other {Edges only off.}}"
    guideSwitched: "{isOn, select, true {Guide on.} other {Guide off.}}"
    pictureSwitched: "{isOn, select, true {Picture on.} other {Picture off.}}"
    pieces: Pieces
    asMade: "{count, number} (as made)"
    blurry: The picture is small for so many pieces, so they will look blurry.
    rotation: "Rotation: pieces start turned"
    selectedCount: "{count} selected"
    markedCount: "{count} marked"
    moveTo: Move to…
    clear: Clear
    sayColour: "Colour: {colour}."
    pickerHint: Choose a place to mark the pieces of its colour
    picker: Mark the pieces of a colour. The arrow keys choose a place in the picture.
    traysUnsorted: The trays are as they were before the tidy.
    noTidy: There is no tidy to undo.
    sayMarked: "Colour: {colour}. Loose pieces marked: {count}."
    traysSorted: The pieces in the trays are sorted.
    nothingToTidy: There are no loose pieces to tidy.
    wentBack: The piece went back to the table.
    joined: "Joined: {together} of {pieces} pieces together."
    roomSilent: Nothing was moved, because the room does not answer.
    saySelected: "{count} selected."
    trays: Trays
    traysNote: Drag loose pieces onto a tray to set them aside. If you remove a tray, its pieces go back on the table.
    traysInRoom: Only you see your trays, and the others can still take those pieces.
    trayName: Name of tray {tray}
    tray: Tray {tray}
    emptyTray: Empty {tray} onto the table
    empty: Empty
    removeTray: Remove {tray}
    newTray: New tray
    movePieces: Move the pieces
    ontoTable: Onto the table
    dragUp: Drag a piece up onto the table.
    showMore: Show more of the tray
    dropHere: Drop pieces here.
    noEdges: No edge pieces here.
    noSuchTray: There is no such tray.
    chooseFirst: Choose a piece first.
    onlyLoose: Only loose pieces go in a tray.
    stowed: "Put in {tray}. Pieces there: {count}."
    unstowed: "Pieces put on the table: {count}."
    onTable: The piece is on the table.

  jigsawHelp:
    goal: Drag a piece next to its neighbour and the two click together. Join them all, anywhere on the table.
    moving: Drag the table to move it. Scroll or pinch to zoom. <strong>Fit</strong> shows every piece again.
    turning: With rotation, click or tap a piece to turn it. A right click turns the one that you are dragging.
    selecting: To move several, hold <kbd>Shift</kbd> or switch on <strong>Select</strong>, then click pieces or drag a box around them.
    tools: <strong>Edges</strong> hides the loose inner pieces. <strong>Tidy</strong> lays out the loose pieces, or just the selected ones, and <strong>Undo</strong> puts them back. <strong>Table</strong> tidies by colour, makes trays, changes the surface and shows a faint guide.
    trays: "Drag loose pieces onto a tray to set them aside, and up out of it to play them. On a phone they start in one: swipe along it to see more."
    marking: Open <strong>Picture</strong> and choose a place in it to mark the loose pieces of that colour.
    keyboard: With the keyboard, on the table
    choosingKeys: <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, and a screen reader says its colour and sides. <kbd>Enter</kbd> picks it up.
    carryingKeys: <kbd>Arrows</kbd> carry it, further with <kbd>Shift</kbd>. <kbd>N</kbd> takes it to the next place where its shape might fit. <kbd>Enter</kbd> puts it down and <kbd>Esc</kbd> puts it back.
    toolKeys: <kbd>R</kbd> turns, <kbd>S</kbd> selects, <kbd>T</kbd> tidies and <kbd>U</kbd> undoes that. <kbd>E</kbd>, <kbd>P</kbd> and <kbd>G</kbd> switch edges, picture and guide.
    trayKeys: <kbd>C</kbd> tidies by colour. <kbd>1</kbd> to <kbd>9</kbd> put a piece or the selection in that tray, and the next free number makes a new one. <kbd>Tab</kbd> goes to the tray, where <kbd>Enter</kbd> takes a piece out and <kbd>0</kbd> sends the selection to the table.
    viewKeys: <kbd>+</kbd> and <kbd>-</kbd> zoom, <kbd>F</kbd> fits, and with empty hands <kbd>Shift</kbd> + <kbd>Arrows</kbd> move the table.

phrases:
  names:
    slider: Sliding tiles
    jigsaw: Jigsaw
    pieces: "{count} pieces"
    piecesWithRotation: "{count} pieces, with rotation"
    letters: "{size} letters"
    untimed: Untimed
    againstTheClock: Against the clock
    warmUp: Warm-up
    easy: Easy
    medium: Medium
    hard: Hard
    expert: Expert
    shuffle: Full shuffle
    withPar: "{phrase} · par {par}"
    speed: Speed

  problems:
    partMissing: "Part of the player did not load. Check the connection and reload: your game is saved."
    pictureMissingReload: A picture did not load. Check the connection and reload the page.
    pictureMissingOffline: "A picture did not load. You may be offline, or the site may have been updated: reload the page."
    fileMissing: "{file} did not load. Check the connection and reload."
    noSuchPuzzle: There is no puzzle called "{name}" here.
    damagedCopy: This copy of the puzzle is damaged. Ask whoever sent it for a new one.
    doorClosed: This puzzle opens on {day}. Come back then!
    kindMissing: This gift file cannot play that kind of puzzle. Open it with puzzle-tools play.
    notRanked: "This game cannot be ranked: {reason}."
    storageFull: This browser's storage is full, so new progress lasts only until the page closes. Free some space to keep it.
    storageBlocked: This browser's storage is blocked, so new progress lasts only until the page closes. Allow site data for this page to keep it.
    storeDamaged: Part of this browser's {store} could not be read and was set aside.
    storeNewer: Part of this browser's {store} comes from a newer puzzle-tools and is left alone, so changes to it are not kept.
    notShared: This device would not share the file. Download it instead.
    hasErrors: Has errors
    noPuzFile: There is no .puz file in that. Choose a folder or a zip that holds one, or a .puz together with its pictures.
    chooseBoth: "{problem} Choose the folder that holds both the puzzle and its Images."
    tooManyPuzzles: Your choice holds more than {limit} puzzles. Open a smaller part of it.
    tooManyFiles: Your choice holds more than {limit} files. Open a smaller part of it.
    tooManyInZip: "{file} holds more than {limit} files. Open a smaller part of it."
    tooManyDropped: That holds more than {limit} files. Drop only the folder with the puzzle and its Images.
    noCopy: That puzzle came from a file, and this browser has no copy of it. Open the file again with Load.
    zipTooLarge: "{file} holds more than {limit} GB. Unpack it and choose the folder with the puzzle."
    zipDamaged: "{file} is damaged, cut short or not a zip. Download or copy it again."
    notInBrowser: This browser does not hold that puzzle. A puzzle made here stays in the browser that made it, so ask its maker for the gift file.
    challengeDamaged: The link is damaged or cut short, or it is for another puzzle. Ask for it again, or play a new deal.
    challengeReplaced: This puzzle’s picture has been replaced since the challenge was set. Ask for a new link, or play a new deal.
    solverMissing: "The solver failed: its code could not be loaded. Check the connection and try again."
    solverFailed: "The solver failed: {cause}. Check the connection and try again."
    tileMissing: The tile {file} could not be loaded. Reload the page to try again.
    linkNewer: This link was made by a newer puzzle-tools. Reload the page, or ask the site’s owner to update it.
    linkDamaged: This link is damaged or cut short. Ask whoever sent it to send it again.
    jigsawPictureMissing: The picture {file} could not be loaded. Reload the page, or make the puzzle again.

  refusals:
    serverAway: The server does not answer. Check that it is running and you are online.
    serverError: The server answered with error {status}.
    downloadCutOff: The file did not arrive whole. Check the connection and try again.
    strangeAnswer: Something other than this site answered. Check the connection and try again.
    noSuchFile: There is no puzzle file "{name}" in this library. Check the spelling.
    sampleStays: A sample cannot be deleted. The samples go once you have a puzzle of your own.
    notYoursToManage: Only this site's owner, or the browser that made this puzzle, may change it.
    notYoursToEdit: Only the owner of this puzzle, or the browser that made it, may change it.
    unlisted: This site's owner has unlisted this puzzle, and only they may list it again.
    noSuchPuzzle: This site has no such puzzle. The link may be cut short, or the puzzle deleted.
    emptyComment: There is nothing to send. Write a few words first.
    logIsFull: The site's error log is too long to take more reports from visitors.
    diskFull: The server's disk is full. Its owner needs to free some space.
    diskNearlyFull: The server's disk is nearly full. This site's owner needs to free some space.
    siteFull: This site has reached its limit of {gigabytes} GB. Its owner can delete puzzles to make room.
    nothingHere: There is nothing at this address.
    serverFault: Something went wrong on the server. Try again, and tell the site's owner if it goes on.
    badRequest: "The request is refused: {reason}."
    otherSite: Requests from other sites are refused.
    tooOften: Your network has sent more than {limit} of these in a minute. Try again in {seconds} seconds.
    requestTooLarge: "That is too large to send: the limit is {limit, number} bytes."
    uploadCutOff: The upload was cut off. Send it again.
    ownerOnly: Only this site's owner may do that.
    notOwnersLink: That is not this site's owner's link. `puzzle-tools serve` prints it.
    tooFast: "That is too fast: a player may send {limit} messages a second."
    cannotJoin: "You cannot join: {reason}."
    noSuchRoom: This site has no such room. The link may be cut short, or its puzzle deleted.
    roomDeleted: This puzzle has been deleted, and its rooms with it.
    roomsBusy: "This site is busy: {limit} rooms are in use, which is its limit."
    movesNotSaved: The server could not save the last moves. It is in the log for the site's owner.
    roomFull: "This room is full: it takes {limit} people at once."
    seatsUsed: This room has had its limit of {limit} different players.
    joinedElsewhere: You have joined this room in another tab or window.
    roomResting: Nobody has played for a while, so the room is resting. Everything is saved.
    badTable: "A room cannot start from this table: {reason}."
    tooManyRooms: This site has reached its limit of {limit} rooms. A room ends with its puzzle, or {days} days after its last visit.
    roomReplaced: This room's puzzle has been replaced by another. Open that and start a new room.
    pageTooOld: This page is too old to show the pieces in this room. Reload the page to join.
    roomFault: Something went wrong on the server. It is in the log for the site's owner.
    joiningTooOften: Your network has joined rooms more than {limit} times in a minute. Try again shortly.
    peopleBusy: "This site is busy: {limit} people are in its rooms, which is its limit."
    scoresBusy: Too many games are waiting to be checked. Try again in a minute.
    puzzleChanged: "The score is not recorded: the puzzle was changed during the game."
    notRecorded: "The score is not recorded: {reason}."
    emptyFile: "{file} is empty. Choose another file."
    emptySource: "{file} is empty. Choose a {source}."
    sourceNeeded: That change needs the {source}, which is not kept here. Choose it again, and then save.
    makingFault: "The puzzle could not be made: something went wrong on the server. Please try again."
    notMade: "The puzzle could not be made: {reason}"
    readerCrashed: "{file} crashed the program that was reading it. Try a smaller copy, or another file."
    readerStalled: "{file} took more than {seconds} seconds to read. Try a smaller copy, or another file."
    uploadsClosed: This site's owner has closed uploads for now.
    queueFull: "The line is full: {limit} uploads are waiting. Try again in a minute."
    spaceInUse: Other uploads are using the space that is left. Try again in a minute.
    noSuchUpload: The server knows of no such upload. It forgets each after a week.
    outage: This site cannot reach its database just now. Try again in a moment.
    tableNotArrived: That was sent before the table arrived.
    jigsawFinished: The jigsaw is finished.
    pieceHeld: Someone else has that piece.
    pieceMoved: Someone has just moved that piece.
    pieceLost: That piece was no longer in your hand.
    piecesMoved: Others have just moved those pieces.
    badMove: "That move is refused: {reason}."

  printing:
    pictureMissing: A picture did not load. Check the connection and try again.
    jigsaw: "{width} × {height} {unit}, {pieces} pieces of {across} × {down} {unit}, {dpi} dpi"
    slider: "{side} × {side} {unit}, tiles of {tile} × {tile} {unit}, {dpi} dpi"
    oneWord: 1 word in a {size} word search, {level}
    oneSearch: "{words} words in a {size} word search, {level}"
    manySearches: "{words} words split over {searches} word searches, {level}"
    blurry: At {dpi} dpi the picture will look blurry. It has {least} dpi up to a width of {width} mm; for more, make the puzzle from a larger picture.
    thinTabs: The narrowest tab has a neck of {neck} mm, and under {least} mm tabs break off. Use a width of {width} mm or more, or fewer pieces.
    fontLacksWords: The font lacks letters of these words. It has the Latin, Greek and Cyrillic alphabets.
    fontLacksOne: The font has no "{character}", so the sheets leave that out. It has Latin, Greek and Cyrillic letters.
    noList: It has no word list to hide in a word search. Make a puzzle from a list of words.

  making:
    atLine: "{file}, line {line}: {phrase}"
    makerStopped: The maker stopped ({cause}). Close other tabs and try again, or use a smaller file.
    makerMissing: The maker did not load. Check the connection and reload the page.
    makerPartMissing: Part of the maker did not load. Check the connection and reload the page.
    newLeaderboard: This is another game now, so it starts a new leaderboard, and saved games do not carry over.
    newLeaderboardForNow: This is another game now, so it starts a new leaderboard, and saved games do not carry over. The old scores return if you change it back.
    closedTooSoon: The page was closed or reloaded before this puzzle was kept. Make it again.
    littleMemory: This device has too little memory free. Close other tabs and try again.
    oldBrowser: This browser is too old to work with pictures. Update it, or use another one.
    canvasBlocked: This browser does not let the page read pictures. Allow canvas data for this site in its privacy settings, or use another browser.
    otherHeif: "{file}: it is a kind of HEIF file that cannot be read here. Export it as JPEG or PNG first."
    damagedPicture: "{file}: this {format} file is cut short or damaged. Copy, download or export it again."
    tooLargeForBrowser: "{file}: it has over {limit} megapixels, which is too many for a browser. Save a smaller copy, or use the puzzle-tools command line."
    tooManyPixels: "{file}: {size} is {megapixels} megapixels, and the limit is {limit}. Save a smaller copy."
    onlyCommandLine: "{file}: this browser cannot make a puzzle from {format} files; only the puzzle-tools command line can. Export it as JPEG or PNG first."
    hdr: "{file}: it is an HDR picture, and a puzzle is not, so its brightness and colours are approximate. If they look wrong, export it as JPEG first."
    raw: "{file}: it is a camera's RAW file. Export it as JPEG or PNG first."
    notPicture: "{file}: it is not a picture that can be read. Use JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP or SVG."
    zip: "{file}: it is a zip archive or an office document. Take the picture out of it first."
    office: "{file}: it is an office document. Take the picture out of it first."
    pdf: "{file}: it is a PDF document, not a picture. Export it as JPEG or PNG first."
    richText: "{file}: it is rich text. Take the picture out of it first."
    lfsPicture: '{file}: it is a Git LFS pointer. Run "git lfs pull" to get the picture.'
    video: "{file}: it is a video, not a picture. Save one frame of it as JPEG or PNG."
    animation: "{file}: it is an animation with no still picture in it. Save one frame of it as JPEG or PNG."
    gzip: "{file}: it is compressed with gzip. Unpack it first, or save it as plain SVG."
    unreadFormat: "{file}: it is a {format} picture, which cannot be read. Export it as JPEG or PNG first."
    unreadFeature: "{file}: it is a {format} with {feature}, which cannot be read. Export it as JPEG or PNG first."
    photoshop: "{file}: it is a Photoshop document. Export it as JPEG or PNG first."
    os2: "{file}: it is an OS/2 bitmap. Export it as JPEG or PNG first."
    emptyFile: "{file}: the file is empty. Copy or download it again."
    webPage: '{file}: it is a web page, not a picture. Open it in a browser and use "Save image as".'
    flat: "{file}: the picture comes out as one flat colour, so there is nothing to solve it by. If it should show more, choose another crop or export it as JPEG or PNG."
    enlarged: "{file}: the picture is enlarged from {has} to {needs} pixels across, so it may look blurry. A larger one would be sharper."
    manyAlike: "{file}: {count} tiles look alike, so the board can look solved when it is not. Try --crop auto, a tighter crop or fewer tiles."
    manyAlikeAnyway: "{file}: {count} tiles look alike, so the board can look solved when it is not. Try fewer tiles or another picture."
    alike: "{file}: tiles {tiles} and {last} look alike, so the board can look solved when it is not. Try --crop auto, a tighter crop or fewer tiles."
    alikeAnyway: "{file}: tiles {tiles} and {last} look alike, so the board can look solved when it is not. Try fewer tiles or another picture."
    longPieces: "{file}: with {columns}x{rows}, each piece is {times} times as long as it is wide. For pieces that are about square, use --pieces {across}x{down}."
    otherCount: "{file}: it has {count} pieces, not {asked}, so that they are about square."
    smallPieces: "{file}: each piece is only {side} pixels across, so it will look blurry. Use a larger picture or fewer pieces."
    listOwnFormat: "{file}: it is a spreadsheet or a document in its program's own format. Save it as CSV or plain text."
    listPdf: "{file}: it is a PDF document. Copy its words into a plain text file."
    listRichText: "{file}: it is rich text. Save it as CSV or plain text."
    lfsList: '{file}: it is a Git LFS pointer. Run "git lfs pull" to get the list.'
    listTooLarge: "{file}: it is larger than 1 MB, too large for a list of words. Save it as CSV or plain text."
    listIsPicture: "{file}: it is a picture, and Wordless takes a list of words."
    listTooLong: "{file}: it has more than {limit} lines. Split it into shorter lists."
    listNotText: "{file}: it is not text. Save it as CSV or plain text."
    listNotUtf8: '{file}: it is not UTF-8, so it is read as Windows-1252, and accented letters may be wrong. In a spreadsheet save it as "CSV UTF-8"; in an editor choose the encoding UTF-8.'
    noSuchColumn: "{file}: it has no column {column}. Give --column a heading of the list, or a place counted from 1."
    tooManyWords: "{file}: it has {count} words, and a list holds at most {limit}. Split it into shorter lists."
    noUsableWord: "{file}: it has no word that can be used. Write one word a line, or put commas between them."
    foreignLetters: "{word} has letters that English tiles lack. If the list is in another language, name it, as in --language es."
    phrase: "{word} is played as one word, without its space."
    twoPhrases: "{word} is played as one word, without its space, as is 1 other phrase."
    manyPhrases: "{word} is played as one word, without its space, as are {count} other phrases."
    heading: "{word} is taken as a heading: to play it as a word, move it further down."
    columnHeading: "{word} is taken as a heading: only the words below it are used."
    definition: "{word} is taken as the word, and what follows it as its definition."
    allColumns: no heading says which column holds the words, so they are taken from all {count} columns. To choose one, add a line with the heading "Word", or use --column {column}.
    severalColumns: no heading says which column holds the words, so they are taken from only column {taken} and {last} of {count}. To choose one, add a line with the heading "Word", or use --column {column}.
    oneColumn: no heading says which column holds the words, so they are taken from only column {column} of {count}. To choose one, add a line with the heading "Word", or use --column {column}.
    spaces: spaces are taken to divide words. Commas or line breaks would keep a phrase whole.
    untimedNeedsList: An untimed game ends when its list is found, so it needs a list of words.
    languageNeedsList: There is no dictionary for "{language}", so it needs a list of words.
    sentence: "{word} is left out: it reads as a sentence. Put a comma between words."
    blocked: "{word} is left out: this is a family game."
    tooShort: "{word} is left out: a word needs at least {limit} letters."
    tooLong: "{word} is left out: a word has at most {limit} letters."
    longerThanBoard: "{word} is left out: it has {letters} letters, and the board has only {tiles} tiles."
    otherScript: "{word} is left out: tiles cannot show the script of {letter}. They take Latin, Greek, Cyrillic, Armenian and Georgian letters."
    noSuchTile: '{word} is left out: it has {letter}, which is no tile in the language "{language}".'
    apostrophe: "{word} is left out: it has an apostrophe, and tiles have only the letters A to Z."
    hyphen: "{word} is left out: it has a hyphen, and tiles have only the letters A to Z."
    notAToZ: "{word} is left out: it has {letter}, and tiles have only the letters A to Z."
    fileTooLarge: "{file} is larger than the limit of {limit} MB. Choose a smaller copy."
    cannotShow: This browser cannot show the picture.
    unreadable: "{file} cannot be read. Choose a file, rather than a folder or a link."

documents:
  sheets:
    name: Name
    metricRuler: This ruler is 5 cm long. If it is not, print again at 100%, or "actual size".
    inchRuler: This ruler is 2 inches long. If it is not, print again at 100%, or "actual size".
    trimPart: Part {part}. Trim the dashed edges, and lay the marks on those of the pages above and to the left.
    map: This map shows how the next {pages} pages join.
    jigsaw: "{pieces, plural, one {# piece} other {# pieces}}, {size}. Glue the picture to card, and cut along the lines."
    millimetres: "{width, number} × {height, number} mm"
    inches: "{width, number} × {height, number} in"
    backingSheet: The backing sheet. Lay each piece on its own outline.
    cutTiles: Cut out the {tiles} tiles along the dashed lines. Glued to card, they slide better.
    layTiles: Lay the tiles in the frame to make the picture. Then mix them by sliding, and slide them back.
    findWords: "{level, select, easy {Find each word in the grid. Words run across and down.} medium {Find each word in the grid. Words run across, down and diagonally.} other {Find each word in the grid. Words run in every direction, backwards too.}}"
    partOf: Part {part} of {parts}.
    answerKey: Answer key

  page:
    needsScript: These puzzles need JavaScript. Open this page in a web browser that has it turned on.
    cannotOpen: This puzzle cannot open
    damaged: This file is damaged or incomplete. Ask whoever sent it for a new copy.
    oldBrowser: This browser is too old for this puzzle. Open the file in a current Chrome, Edge, Firefox or Safari.
