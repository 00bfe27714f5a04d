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

phrases:
  names:
    slider: Sliding tiles
    jigsaw: Jigsaw
    pieces: "{count} pieces"
    piecesWithRotation: "{count} pieces, with rotation"
    letters: "{size} letters"
    untimed: Untimed
    againstTheClock: Against the clock

documents: {}
