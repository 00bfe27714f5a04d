# Translated from en.yaml by a language model.

player:
  shell:
    language: Sprache
    pressAnyKey: Zum Starten tippen oder eine Taste drücken
    couldNotStart: Das Spiel konnte nicht starten
    noSuchPage: Diese Seite gibt es nicht
    linkIncomplete: Vielleicht ist der Link unvollständig.
    seePuzzles: Hier geht es zu den Puzzles.
    play: Spielen
    gallery: Galerie
    leaderboards: Bestenlisten
    help: Hilfe
    credits: Mitwirkende
    errorLog: Fehlerprotokoll
    makePuzzle: Puzzle erstellen
    make: Erstellen
    editPuzzle: Puzzle bearbeiten
    thisSite: Diese Website
    playTogether: Zusammen spielen
    readyOffline: Offline bereit
    mainNavigation: Hauptmenü
    game: Spiel
    room: Raum
    ok: OK
    undo: Rückgängig
    dismiss: Ausblenden
    close: Schließen
    yourName: Dein Name
    defaultName: Spieler
    mysteryPicture: Ein Überraschungsbild
    byAuthor: Von {author}
    time: Zeit
    newGame: Neues Spiel
    chooseAnother: Anderes Puzzle wählen
    noScores: Noch keine Ergebnisse. Mach den Anfang!
    movesAndTime: "{moves, plural, one {# Zug} other {# Züge}} · {time}"
    timeAndMoves: "{time} · {moves, plural, one {# Zug} other {# Züge}}"
    points: "{points, plural, one {# Punkt} other {# Punkte}}"
    leaderboard: Bestenliste
    edit: Bearbeiten
    share: Teilen
    pictureAndScores: Bild und Ergebnisse
    statusBar: Statusleiste
    load: Laden
    quit: Beenden
    askQuit: Dieses Spiel beenden?
    quitGame: Spiel beenden
    quitNote: "Um später weiterzuspielen, schließ einfach die Seite: Jeder Zug ist gespeichert."
    enlarge: Bild vergrößern
    finishedPuzzle: Das fertige Puzzle
    scoresAway: Die Ergebnisse lassen sich gerade nicht anzeigen. Spielen kannst du trotzdem.
    scoresElsewhere: Auf dieser Stufe gibt es keine Ergebnisse, auf anderen schon.
    allLeaderboards: Alle Bestenlisten
    opening: Das Puzzle wird geöffnet
    cannotGoOn: Dieses Spiel kann nicht weitergehen
    start: Spiel starten
    gameDidNotStart: Das Spiel konnte nicht starten
    continueGame: Weiterspielen · {time}
    orStartAgain: oder neu anfangen
    dealing: Wird gemischt …
    bringBack: Früheres Spiel zurückholen · {time}
    editOrDelete: Bearbeiten oder löschen
    notOpened: Das Puzzle ließ sich nicht öffnen
    replaced: Dieses Spiel hat dein laufendes ersetzt.
    youQuit: Du hast das Spiel beendet.
    endedElsewhere: Das Spiel wurde in einem anderen Tab beendet.
    replacedElsewhere: Ein anderer Tab hat dein Spiel ersetzt. Du findest es unter „Neues Spiel“.

  controls:
    keepPlaying: Weiterspielen
    linkCopied: Link kopiert
    linkSelected: "Der Link ist markiert: Kopiere ihn aus dem Feld"
    copied: Kopiert
    copy: Kopieren
    pages: Seiten
    newer: Neuere
    older: Ältere
    page: Seite {page}

  share:
    notDownloaded: Das Herunterladen hat nicht geklappt
    notSent: Das Geschenk konnte nicht gesendet werden
    sendPacked: Das Geschenk ist verpackt. Senden …
    send: Geschenk senden …
    giftFile: Geschenkdatei (.html)
    pack: Puzzle-Paket (.zip)
    notOnIphone: Ein iPhone oder iPad zeigt von der Geschenkdatei nur eine Vorschau und kann sie nicht spielen.
    linkWorksAnywhere: Der Link funktioniert auf jedem Handy, Tablet und Computer, auch auf iPhone und iPad.
    preview: Geschenk ansehen
    sendPack: "Schick für diese Geräte das Puzzle-Paket und die Adresse dieser Website. Dann heißt es: Paket speichern, Galerie öffnen und „Puzzle-Paket laden“ wählen."
    needsSite: "Diese Geräte brauchen einen Link: Exportiere das Puzzle als Website und stell sie online."
    sendLink: Schick für diese Geräte den Link unten oder lass den QR-Code scannen.
    tooLongForCode: Dieser Link ist zu lang für einen QR-Code.
    enlargeCode: QR-Code des Links vergrößern
    title: Dieses Puzzle teilen
    giftFileNote: "Die Geschenkdatei enthält das ganze Spiel. Verschick sie per Mail oder Chat: Sie braucht kein Internet."
    link: Link
    onlyHere: Dieser Link funktioniert nur auf diesem Computer, bis das Puzzle auf einer Website liegt, die andere erreichen.
    longLink: Manche Apps kürzen so lange Links. Wenn er sich nicht öffnet, schick eine Datei.
    asGift: Als Geschenk öffnen, ohne Formular und Bestenliste
    wholeGame: Das ganze Spiel in den Link packen
    wholeGameNote: Der Link enthält das ganze Spiel. Er funktioniert also auch, wenn die Website dieses Puzzle nicht hat.
    embed: In eine Webseite einbauen
    html: HTML zum Einfügen
    embedNote: Der Code zeigt nur das Brett und meldet deiner Seite, wenn das Puzzle gelöst ist.

  help:
    title: So wird gespielt
    everyGame: In jedem Spiel
    saved: "Jeder Zug wird in diesem Browser gespeichert. Schließ die Seite und komm wieder, wann du willst: Die Uhr wartet."
    load: <strong>Laden</strong> öffnet ein anderes Puzzle, aus der Sammlung oder von deinem Gerät.
    quit: <strong>Beenden</strong> legt das Spiel beiseite. Unter „Neues Spiel“ kannst du es zurückholen.
    logIsPrivate: Nur wer diese Website betreibt, kann ihr Protokoll lesen.
    downloadLog: "{file} herunterladen"
    logIsEmpty: Bisher ist nichts schiefgegangen.
    latestFirst: Das Neueste steht oben.
    logIsCut: Das Neueste steht oben. Hier sind die letzten {shown, number} von {all, number} Einträgen; der Download enthält alle.

  credits:
    thanks: Danke fürs Spielen
    puzzle: Puzzle
    titleByAuthor: "{title}, von {author}"
    picture: Bild
    gameBy: puzzle-tools, freie Software unter der MIT-Lizenz
    game: Spiel
    format: Puzzle-Format
    formatBy: Nach dem Schiebepuzzle des Kurses CS5001, Northeastern University
    lettering: Schrift
    letteringBy: Fredoka, von den Autoren des Fredoka-Projekts, SIL Open Font License 1.1
    dictionary: Wordless-Wörterbuch
    dictionaryBy: SCOWL, von Kevin Atkinson und Mitwirkenden

  gallery:
    closed: Geschlossen
    opensOn: Öffnet am <time>{day}</time>
    loadPack: Puzzle-Paket laden
    removed: Entfernt. Öffne die Datei mit „Laden“, um es zurückzuholen.
    search: Puzzles durchsuchen
    fromDevice: Von diesem Gerät geöffnet
    inLibrary: In der Sammlung
    cannotList: Die Puzzles lassen sich gerade nicht anzeigen.
    noMore: Mehr Puzzles gibt es nicht.
    noMatch: Kein Puzzle passt zu „{search}“.
    none: Hier gibt es noch keine Puzzles.
    inProgress: Angefangen
    best: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
    remove: Aus der Galerie entfernen
    cannotShowScores: Diese Ergebnisse lassen sich gerade nicht anzeigen.
    noScoresAtLevel: Auf dieser Stufe gibt es noch keine Ergebnisse.
    notOpened: Das ließ sich nicht öffnen
    loadTitle: Puzzle laden
    fromYourDevice: Von deinem Gerät
    fileName: Dateiname
    open: Öffnen
    opening: Wird geöffnet …
    dropHere: Zieh einen Ordner, eine ZIP-Datei oder eine .puz-Datei mit ihren Bildern hierher.
    chooseFolder: Ordner wählen
    chooseFiles: Dateien wählen

  site:
    notSent: Das Senden hat nicht geklappt
    from: Von
    anonymous: Anonym
    sending: Wird gesendet …
    notDeleted: Das Löschen hat nicht geklappt
    deleted: Gelöscht
    cannotUndo: Das lässt sich nicht rückgängig machen.
    keep: Behalten
    delete: Löschen
    invitation: Mach aus deinem Bild ein Puzzle
    pickPuzzle: Such dir ein Puzzle aus und spiel los
    invitationNote: Du bekommst einen Link zum Weitergeben. Hier erscheint das Puzzle nur, wenn du es veröffentlichst.
    uploadsClosed: Hochladen ist zurzeit nicht möglich.
    onlyListed: Unten stehen nur veröffentlichte Puzzles. <a>Wähle aus, welche das sind.</a>
    upload: Bild hochladen
    search: Diese Puzzles durchsuchen
    searching: Puzzles werden durchgesehen …
    cannotList: Die Puzzles lassen sich gerade nicht anzeigen.
    noMatch: Kein Puzzle passt zu „{search}“.
    opensOn: Öffnet am {day}
    badLink: Dieser Link funktioniert nicht
    ownerOnly: Diese Seite ist für die Person, die die Website betreibt. Öffne den Verwaltungslink, den <code>puzzle-tools serve</code> beim Start ausgibt.
    settings: Einstellungen
    puzzles: Puzzles
    listingForOwner: Veröffentlichte Puzzles stehen auf der Startseite. Die anderen öffnen sich nur über ihren Link. Nimmst du das Puzzle eines Gastes von der Startseite, kannst nur du es wieder veröffentlichen.
    libraryEmpty: Die Sammlung enthält noch keine Puzzles.
    feedback: Feedback
    noFeedback: Noch kein Feedback.
    latestComments: Neueste Kommentare
    noComments: Noch keine Kommentare.
    latestScores: Neueste Ergebnisse
    downloadScores: Alle Ergebnisse herunterladen
    mayUpload: Gäste dürfen Bilder hochladen
    usage: Uploads, Ergebnisse und Kommentare belegen {used, number} MB von {limit, number} MB.
    stillSignedIn: Du bist noch angemeldet
    signOut: In diesem Browser abmelden
    deleteComment: Kommentar von {author} löschen
    askDeleteComment: Kommentar von {author} löschen?
    noScores: Noch keine Ergebnisse.
    deleteScore: Ergebnis von {author} löschen
    askDeleteScore: Ergebnis von {author} löschen?
    cannotShowList: Diese Liste lässt sich gerade nicht anzeigen.
    showOlder: Ältere anzeigen
    visitorsPuzzle: Ein Puzzle vom Gerät des Gastes
    missingPuzzle: Ein Puzzle, dessen Datei fehlt oder Fehler hat
    listed: Veröffentlicht
    listIt: Auf der Startseite veröffentlichen
    unlistedByOwner: Der Betreiber hat dieses Puzzle von der Startseite genommen.
    editTitled: „{title}“ bearbeiten
    deleteTitled: „{title}“ löschen
    deletePuzzle: Puzzle löschen
    askDeleteTitled: „{title}“ löschen?
    deleteWarning: Der Link funktioniert dann nicht mehr, und die Ergebnisse und Kommentare verschwinden mit.
    comments: Kommentare
    addComment: Kommentar schreiben
    post: Senden
    posted: Dein Kommentar ist veröffentlicht.
    passItOn: Weitergeben
    anyoneCanPlay: Alle mit diesem Link können spielen
    deleteScores: Ergebnisse löschen
    manage: Website verwalten
    yourPuzzles: Deine Puzzles
    faq: FAQ
    faqTitle: Fragen und Antworten
    feedbackIntro: Eine Idee, ein Fehler oder etwas, das nicht hierhergehört? Deine Nachricht liest nur, wer diese Website betreibt.
    yourFeedback: Deine Nachricht
    send: Senden
    feedbackSent: Danke. Deine Nachricht ist angekommen.
    listing: Veröffentlichte Puzzles stehen auf der Startseite. Die anderen öffnen sich nur über ihren Link.
    noneMade: Mit diesem Browser wurde hier noch kein Puzzle erstellt.
    accountQuestion: Brauche ich ein Konto?
    accountAnswer: Nein. Gib beim Spielen oder Kommentieren einfach einen Namen ein. Ein einziges Cookie merkt sich, welche Puzzles mit diesem Browser erstellt wurden. Tracking gibt es nicht.
    privacyQuestion: Wer kann mein Bild sehen?
    privacyAnswer: Alle, die den Link haben, und wer diese Website betreibt. Der Link lässt sich nicht erraten. Wenn du das Puzzle veröffentlichst, finden es alle auf der Startseite.
    manageQuestion: Wie veröffentliche oder lösche ich mein Puzzle?
    manageAnswer: Öffne es in dem Browser, mit dem du es erstellt hast, und schau unter das Spiel, oder geh zu „Deine Puzzles“. Beim Löschen verschwinden auch die Ergebnisse und Kommentare.
    lostLinkQuestion: Ich habe meinen Link verloren. Bekomme ich ihn wieder?
    lostLinkAnswer: Unter „Deine Puzzles“ stehen alle Puzzles, die mit diesem Browser erstellt wurden. Hast du ein anderes Gerät benutzt oder deine Cookies gelöscht, frag den Betreiber.
    queueQuestion: Warum bin ich in einer Warteschlange?
    queueAnswer: Es werden immer nur wenige Bilder zugleich zerschnitten, damit die Website für alle Spielenden schnell bleibt. Die Seite zeigt deinen Platz.
    togetherQuestion: Können wir zusammen puzzeln?
    togetherAnswer: Ja. Öffne ein Legepuzzle, wähle „Zusammen spielen“ und schick den anderen den Link zum Raum.
    rankingQuestion: Warum steht mein Spiel nicht in der Bestenliste?
    rankingAnswer: Die Website spielt jedes Spiel nach, um das Ergebnis zu berechnen, und zeigt für jede Stufe die besten. Ein Spiel, das mit Hilfe gewonnen wurde, etwa mit einem Tipp oder „Auflösen“, wird nicht gewertet.
    offlineQuestion: Kann ich ohne Internet spielen?
    offlineAnswer: Ja. Unter „Teilen“ gibt es zu jedem Puzzle eine Geschenkdatei, die das ganze Spiel enthält und sich per Doppelklick öffnet. Ein iPhone oder iPad zeigt davon nur eine Vorschau.
    seeHelp: Die <a>Hilfe</a> erklärt die Spiele.
    writeToOwner: Für alles andere, oder um ein Bild oder einen Kommentar zu melden, <a>schreib dem Betreiber</a>.
    notChanged: Das ließ sich nicht ändern
    saving: Wird gespeichert …

  room:
    opening: Der Raum wird geöffnet
    cannotOpen: Dieser Raum lässt sich nicht öffnen
    notTogether: Diese Art von Puzzle kann man nicht zusammen spielen.
    here: Dabei
    names: Namen
    inviteTitle: Lade die anderen ein
    inviteNote: Mit diesem Link können alle mitmachen, jetzt oder an einem anderen Tag. Heb ihn auf, um selbst zurückzukommen.
    link: Link zum Raum
    onlyHere: Dieser Link funktioniert nur auf diesem Computer. Ersetze für die anderen den Anfang durch eine Adresse der Website, die sie erreichen.
    inRoom: In diesem Raum
    toTable: Zum Tisch
    whoJoined: Wer wie viele Teile gelegt hat
    joinedEarlier: "{count, plural, one {# weiteres Teil wurde} other {# weitere Teile wurden}} schon vor dem Öffnen des Raums gelegt."
    you: (du)
    away: (nicht da)
    player: Name
    joins: Gelegt
    joinCount: "{count, number} <span>gelegt</span>"
    notOnSite: Du hast dieses Puzzle von deinem Gerät geöffnet. Die Website hat es nicht, und die anderen könnten es nicht sehen. Erstelle hier ein Legepuzzle aus dem Bild, dann könnt ihr es zusammen spielen.
    notOpened: Der Raum konnte nicht geöffnet werden
    intro: Öffne einen Raum, schick den anderen den Link, und ihr puzzelt alle an einem Tisch. Dein eigenes Spiel bleibt, wie es ist.
    startFrom: Womit anfangen
    thisTable: Dieser Tisch <small>so wie er ist</small>
    freshScatter: Von vorn <small>alle Teile lose</small>
    openingRoom: Wird geöffnet …
    open: Raum öffnen
    joinRoom: Dem Raum beitreten
    joinTitle: Bei diesem Puzzle mitmachen
    join: Mitmachen
    others: "{count, number} weitere"
    pieces: "{pieces, number} Teile"
    hereNow: "Gerade da: {names}"
    nobody: Noch ist niemand sonst da.
    invite: Einladen
    joiningTitle: Beitritt zum Raum
    seePuzzles: Zu den Puzzles
    joinAgain: Wieder beitreten
    reconnecting: Verbindung verloren. Neuer Versuch …
    joining: Du trittst dem Raum bei …
    stalled: Warten auf das Netz … Dein letzter Zug ist noch nicht im Raum angekommen.
    movesLost: Deine letzten Züge gingen mit der Verbindung verloren, deshalb liegen diese Teile wieder wie vorher.
    undidTidy: "{name} hat das Ordnen zurückgenommen."
    tidied: "{name} hat die losen Teile geordnet. „Zurück“ legt sie wieder hin."
    arrived: "{name} ist da."
    left: "{name} ist gegangen."

  words:
    foundEvery: Du hast alle Wörter gefunden!
    clockStopped: Die Uhr steht. Spiel weiter für mehr Punkte oder hör hier auf.
    keepPlaying: Weiterspielen
    end: Mit diesem Ergebnis beenden
    doubled: Top-Wort ×2
    foundIt: Gefunden!
    levelBanner: Level {level}
    clockRuns: Die Uhr läuft
    clockSpeedsUp: Die Uhr wird schneller
    newLetters: Neu mischen
    lettersAreNew: Neue Buchstaben
    noWordsLeft: Es gab keine Wörter mehr
    toFind: Noch offen
    score: Punkte
    tenSeconds: Noch zehn Sekunden.
    stopClock: Uhr anhalten
    playWord: "{word} spielen: ein Wort, {points, plural, one {# Punkt} other {# Punkte}}"
    clearWord: "{verdict, select, beginning {{word} löschen: der Anfang eines Wortes} none {{word} löschen: So beginnt kein Wort} other {{word} löschen: nicht auf dem Brett}}"
    prompt: Ziehen, tippen oder schreiben
    result: <strong>{points, plural, one {# Punkt} other {# Punkte}}</strong> mit {words, plural, one {# Wort} other {# Wörtern}}.
    resultAtLevel: <strong>{points, plural, one {# Punkt} other {# Punkte}}</strong> mit {words, plural, one {# Wort} other {# Wörtern}}, auf Level {level}.
    foundOfList: Du hast {found} von {words, plural, one {# Wort} other {# Wörtern}} der Liste gefunden.
    bestPlayed: Beste Treffer
    bestMissed: Verpasste Wörter
    searchWord: Top-Wort
    showsAt: ab {points} Punkten
    find: Finde
    tile: "{letter}, {points, plural, one {# Punkt} other {# Punkte}}, Spalte {column}, Zeile {row}"
    hiddenTile: Verdeckt, Spalte {column}, Zeile {row}
    letters: Buchstaben
    keys: Schreib ein Wort und drück Enter, oder beweg dich mit den Pfeiltasten und wähle Steine mit der Leertaste. Das Fragezeichen liest Punkte, Uhr und Top-Wort vor. Escape löscht oder pausiert.
    paused: Pausiert
    level: Level
    clockStartsAt: Uhrstart bei
    nextLevelAt: Aufstieg bei
    found: Gefunden
    words: Wörter
    resume: Weiter
    pause: Pause
    playAgain: Noch einmal
    everyWordFound: Alle Wörter gefunden!
    timeIsUp: Die Zeit ist um!
    gameOver: Spiel vorbei
    introJoin: "Verbinde benachbarte Buchstaben zu Wörtern: ziehen, tippen oder schreiben."
    introUntimed: Es gibt keine Uhr. Das Spiel endet, wenn du alle Wörter der Liste gefunden hast.
    introLonger: Lange Wörter bringen viel mehr, und jeder Punkt gibt eine Sekunde dazu.
    introClock: Lass dir am Anfang Zeit. Die Uhr startet erst bei 30 Punkten.
    introListOnly: Es zählen nur die Wörter aus der Liste dieses Puzzles.
    introOwnWords: Dieses Puzzle hat eigene Wörter, und eines davon liegt immer auf dem Brett.
    introSameLetters: Alle beginnen mit denselben Buchstaben.
    notOnBoard: Nicht auf dem Brett
    tooShort: Zu kurz
    notInList: Nicht in der Wortliste
    sayScore: Punktestand {score}.
    sayScoreAndClock: Punktestand {score}, noch {seconds, plural, one {# Sekunde} other {# Sekunden}}.
    saySearchWord: "Top-Wort: {word}, {letters}."
    sayFind: "Finde: {word}."
    sayWord: "{letters}: ein Wort, {points, plural, one {# Punkt} other {# Punkte}}."
    sayNoWord: "{verdict, select, beginning {{letters}: der Anfang eines Wortes.} none {{letters}: So beginnt kein Wort.} other {{letters}: nicht auf dem Brett.}}"
    sayTouching: "Daneben: {letters}."
    sayPlayed: "{word}, {points, plural, one {# Punkt} other {# Punkte}}."
    sayWasSearchWord: Das war das Top-Wort.
    sayLevel: Level {level}.
    sayNewLetters: Neue Buchstaben.

  wordsHelp:
    goal: Verbinde benachbarte Steine zu Wörtern mit mindestens drei Buchstaben, ohne einen Stein zweimal zu benutzen. Ein falsches Wort kostet nichts, <strong>Neu mischen</strong> auch nicht.
    drag: <strong>Zieh</strong> über die Steine und lass los. Geh zurück, um einen Buchstaben wegzunehmen.
    tap: <strong>Tippe</strong> jeden Stein an und den letzten dann noch einmal.
    type: <strong>Schreib</strong> das Wort und drück <kbd>Enter</kbd>. Oder beweg dich mit den Pfeiltasten und wähle mit der <kbd>Leertaste</kbd>. <kbd>Esc</kbd> löscht das Wort und pausiert danach. Mit einem Screenreader liest <kbd>?</kbd> Punkte, Uhr und Top-Wort vor.
    colours: Runde gelbe Steine sind der Anfang eines Wortes. Grüne sind ein Wort; über dem Brett stehen dann ein Haken und die Punktzahl. Bei eckigen roten steht dort ein Kreuz, denn so beginnt kein Wort.
    scoring: "Ab dem vierten Buchstaben vervielfacht jeder die Punkte: Auf Englisch bringt CAT 5, STATION 25 und RELATIONS 60."
    searchWord: Das <strong>Top-Wort</strong> ist das beste Wort auf dem Brett und zählt doppelt. Es erscheint ab 15 Punkten.
    clock: Jeder Punkt gibt eine Sekunde dazu. Die Uhr startet bei 30 Punkten und wird bei 100, 200, 300 … schneller. Bei null ist das Spiel vorbei.
    untimed: Ein Puzzle ohne Uhr endet, wenn alle seine Wörter gefunden sind.
    sources: Die englischen Wörter (USA und Kanada) stammen aus SCOWL von Kevin Atkinson und anderen, die spanischen und französischen aus den Letterpress-Wortlisten.

  make:
    wordsLanguage: Sprache der Wörter
    noDictionary: Für diese Sprache gibt es kein Wörterbuch, deshalb zählen nur deine eigenen Wörter.
    wordsTaken: Übernommene Wörter
    noWords: Noch keine Wörter
    words: "{count, plural, one {# Wort} other {# Wörter}}: {words}"
    moreWarnings: Und noch {count, number}.
    myWords: Meine Wörter
    badList: Diese Liste lässt sich nicht verwenden
    keepOneWord: Behalte mindestens ein Wort, oder erstelle ein neues Puzzle ohne Liste.
    wordsFrom: Wörter aus <strong>{file}</strong>
    remove: Entfernen
    ownWords: Deine eigenen Wörter
    exampleWords: Komet, Planet, Rakete
    ownWordsNote: Optional. Eines pro Zeile oder durch Kommas getrennt. Sie tauchen im Spiel auf dem Brett auf.
    chooseList: Wortliste wählen
    takeFrom: Wo die Wörter stehen
    anyColumn: Automatisch erkennen
    column: Spalte {column}
    columns: Spalten
    rows: Zeilen
    untimed: Ohne Uhr
    untimedNote: Ein ruhiges Spiel für Kinder. Es endet, wenn deine Wörter gefunden sind.
    sameLetters: Dieselben Buchstaben für alle
    sameLettersNote: Ein fairer Wettstreit für die Klasse oder die Familie.
    grid: Raster
    gridReading: "{side}×{side}, {tiles} Steine"
    wholePicture: Das ganze Bild behalten
    wholePictureNote: Weiße Ränder machen es quadratisch.
    classic: Klassisches Format
    classicNote: Öffnet sich auch im ursprünglichen Python-Spiel. Kleinere Steine, höchstens 4×4 und ohne Geschenk-Optionen.
    level: Stufe
    noLevel: "Keine (Geschenk: Leicht)"
    giftLanguage: Sprache des Geschenks
    saved: Gespeichert
    notSaved: Die Änderungen konnten nicht gespeichert werden
    editTitled: „{title}“ bearbeiten
    anotherGame: Wird daraus ein anderes Spiel, bekommt es eine neue Bestenliste.
    sendingShare: Wird gesendet … {percent} %
    saving: Wird gespeichert …
    save: Änderungen speichern
    cancel: Abbrechen
    notDeleted: Das Löschen hat nicht geklappt
    deleted: Gelöscht
    deletePuzzle: Puzzle löschen
    askDelete: „{title}“ löschen?
    keep: Behalten
    delete: Löschen
    deletingOnSite: Der Link funktioniert dann nicht mehr, und die Ergebnisse und Kommentare verschwinden mit. Das lässt sich nicht rückgängig machen.
    deletingAtHome: Es verschwindet aus der Sammlung. Im Terminal holt „puzzle-tools remove --undo“ es zurück.
    deletingInBrowser: Es verschwindet aus diesem Browser. Das lässt sich nicht rückgängig machen.
    notEditable: Dieses Puzzle lässt sich hier nicht bearbeiten
    onlyMaker: Ändern kann ein Puzzle nur, wer es erstellt hat, und zwar im selben Browser.
    playIt: Spielen
    seePuzzles: Zu den Puzzles
    changesSaved: Deine Änderungen sind gespeichert
    sending: Wird gesendet
    notMade: Das Puzzle konnte nicht erstellt werden
    listIt: Auf der Startseite veröffentlichen
    listItNote: Sonst sehen es nur Leute mit dem Link und der Betreiber der Website.
    submit: Puzzle erstellen
    kind: Art des Puzzles
    title: Titel
    exampleTitle: Sommer am See
    from: Von
    message: Nachricht für den Schluss
    exampleMessage: Alles Gute zum Geburtstag, Oma!
    roomLeft: Noch Platz für {left, number} Zeichen.
    messageNote: Optional. Sie bleibt bis zum Schluss verborgen.
    openingStep: Die Datei wird geöffnet …
    makingStep: Wird zerschnitten …
    checkingStep: Das Puzzle wird geprüft …
    keepingStep: Es kommt in deine Galerie …
    privacy: Dein Bild oder deine Wortliste verlässt dieses Gerät nie. Das Puzzle entsteht direkt hier, ohne den Aufnahmeort oder andere versteckte Angaben des Fotos.
    progress: Fortschritt
    inGallery: Es liegt in deiner Galerie, nur in diesem Browser. Zum Verschenken schickst du die Geschenkdatei.
    notKept: Dieses Puzzle ist nicht gespeichert, weil der Speicher des Browsers voll oder gesperrt ist. Lade es herunter, bevor du die Seite schließt.
    making: Dein Puzzle entsteht
    placeKept: Du behältst deinen Platz, auch wenn du die Seite neu lädst.
    stillTrying: Der Server antwortet nicht. Neuer Versuch …
    nearlyThere: Fast fertig …
    next: Du bist gleich dran.
    place: Du bist Nummer {place} in der Warteschlange.
    ready: Dein Puzzle ist fertig
    link: Link zum Aufheben und Teilen
    isListed: Es steht auch auf der Startseite.
    isUnlisted: "Es ist nicht veröffentlicht: Andere finden es nur mit diesem Link."
    mayChange: Mit diesem Browser kannst du das auf der Seite des Puzzles ändern oder das Puzzle dort löschen.
    anotherVersion: Andere Version erstellen
    another: Noch eins erstellen
    warnings: Hinweise
    worthKnowing: Gut zu wissen
    more: "{count, number} weitere"
    cropped: Zugeschnitten
    dragSquare: Zieh das Quadrat, um es zu verschieben, oder eine Ecke, um die Größe zu ändern.
    dragCorner: Zieh an einer Ecke, um das Bild zuzuschneiden.
    cropSize: Ausschnittgröße
    percent: "{percent} %"
    autoCropNote: Behält das Motiv und lässt eintönige Flächen weg
    noCrop: Kein Ausschnitt gefunden
    autoCrop: Automatisch
    crop: Ausschnitt
    cropKeys: Die Pfeiltasten verschieben den Rahmen. Plus und Minus ändern seine Größe.
    shapeKeys: Umschalt mit einer Pfeiltaste ändert seine Form.
    squareAt: "{left} % von links, {top} % von oben, Größe {size} %"
    frameAt: "{left} % von links, {top} % von oben, {width} % breit, {height} % hoch"
    defaultTitle: Ein Puzzle für dich
    currentPicture: Das Puzzle, wie es jetzt ist
    chooseAgain: Wähle das Bild noch einmal, um es neu zuzuschneiden. Das ist auch für manche anderen Änderungen nötig.
    anotherPicture: Anderes Bild wählen
    choosePicture: Bild wählen
    openingFile: "{file} wird geöffnet …"
    orDrop: oder hierher ziehen oder einfügen
    previewOf: Vorschau von {file}
    mystery: Überraschung
    mysteryNote: Das Bild ist erst zu sehen, wenn das Puzzle gelöst ist.
    fileReady: "{file} ist bereit"
    badPicture: Dieses Bild lässt sich nicht verwenden
    stillOpening: Das Bild wird noch geöffnet. Versuch es gleich noch einmal.
    pictureFirst: Wähle zuerst ein Bild.
    classicCut: Klassisch
    hexagons: Sechsecke
    irregular: Unregelmäßig
    about: Etwa {count}
    piecesIn: "{count} ({columns}×{rows})"
    pieces: Teile
    cut: Schnitt
    rotation: Drehen
    rotationNote: Die Teile liegen am Anfang verdreht.

  print:
    letterPaper: US-Letter
    easy: "Leicht: waagerecht und senkrecht"
    medium: "Mittel: auch diagonal"
    hard: "Schwer: auch rückwärts"
    title: Ausdrucken
    failed: Das ließ sich nicht drucken
    paper: Papier
    widthInCm: Breite in cm
    widthInInches: Breite in Zoll
    onePage: Eine Seite
    wordSearch: Suchsel
    download: PDF herunterladen
    actualSize: Druck es mit 100 %, nicht mit „An Seite anpassen“.

  ending:
    result: Ergebnis
    continue: Weiter
    saveScore: Eintragen
    place: Platz {place} in der Bestenliste!
    noPlace: Diesmal nicht unter den besten {size}.
    waiting: Dein Ergebnis wird gesendet, sobald der Server es annehmen kann. Wenn du die Seite schließt, passiert das beim nächsten Besuch.
    waitingUnstored: Dein Ergebnis wird gesendet, sobald der Server es annehmen kann. Lass die Seite bis dahin offen.
    saved: Dein Ergebnis ist gespeichert.
    unstored: Dein Ergebnis bleibt nur, bis du die Seite schließt.
    saving: Dein Ergebnis wird gespeichert …

  casual:
    cannotOpen: Dieses Puzzle lässt sich nicht öffnen
    result: Ergebnis
    playAgain: Noch einmal
    youDidIt: Geschafft!
    howToPlay: So wird gespielt
    saved: Jeder Zug wird in diesem Browser gespeichert. Du kannst also aufhören und später weitermachen.
    openingStep: Anfang
    puzzleStep: Puzzle
    endingStep: Ende
    from: Von <bdi>{author}</bdi>
    unwrapping: Wird ausgepackt …
    open: Auspacken
    carryOn: Weiterspielen
    seeAgain: Noch einmal ansehen
    preview: Vorschau
    closePreview: Vorschau schließen
    morePuzzles: Weitere Puzzles

  slider:
    board: Brett, {side} mal {side}
    blank: Lücke, Zeile {row}, Spalte {column}
    tile: Stein {tile}, Zeile {row}, Spalte {column}{isHome, select, true {, am Platz} other {}}{way, select, U {, gleitet nach oben} L {, gleitet nach links} D {, gleitet nach unten} R {, gleitet nach rechts} other {}}{isHinted, select, true {, empfohlen} other {}}
    slid: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}} geschoben.
    blankAt: Lücke in Zeile {row}, Spalte {column}.
    movesLeft: Noch {moves, plural, one {# Zug} other {# Züge}} übrig.
    badLimit: Das Zuglimit muss eine ganze Zahl von {least} bis {most} sein.
    moveLimit: Zuglimit
    noLimit: Kein Limit
    speedNote: "Tempo hat kein Limit: Alles wird gemischt, und die Zeit zählt."
    limitRange: Von {least} bis {most}.
    shuffleNote: Mit „Kein Limit“ gibt es auch „Ganz gemischt“.
    levelLegend: Stufe <small>(Par ist die kleinste Zugzahl)</small>
    parOf: Par {par}
    everyTile: alle Steine
    speed: Tempo
    byTheClock: auf Zeit
    wasReset: Du hast das Puzzle aufgelöst, deshalb wird dieses Spiel nicht mehr gewertet.
    sayReset: Das Bild ist gelöst, aber gewinnen kannst du nur mit einem Zug. Dieses Spiel wird nicht gewertet.
    cancel: Abbrechen
    hint: Tipp
    numbers: Zahlen
    reset: Auflösen
    askReset: Das Puzzle auflösen?
    resetGame: Auflösen
    resetNote: Jeder Stein kommt an seinen Platz. Das Spiel wird dann nicht mehr gewertet.
    moves: Züge
    limit: Limit
    none: Keins
    par: Par
    toGo: Noch
    toBeat: Ziel
    ranked: Gewertet
    no: Nein
    won: Gewonnen!
    lost: Keine Züge mehr
    retry: Nochmal
    cannotWin: "Das Spiel ist nicht mehr zu gewinnen: Es braucht noch mindestens {needed} Züge, das Limit erlaubt aber nur noch {left}."
    hintsCannotWin: "Mit Tipps gewinnst du nicht: Dieser Weg braucht {needed} Züge, das Limit erlaubt aber nur noch {left}."
    noHint: Kein Tipp gefunden
    sayHint: "Tipp: Schieb Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}}."
    movesToGo: Noch {moves, plural, one {# Zug} other {# Züge}}.
    atMostToGo: Noch höchstens {moves, plural, one {# Zug} other {# Züge}}.

  sliderReview:
    badChallenge: Diese Herausforderung lässt sich nicht spielen
    challenged: "Schaffst du es besser als <strong>{result}</strong>? Gleiche Mischung: {level}, Limit {limit}."
    challengedWithoutLimit: "Schaffst du es besser als <strong>{result}</strong>? Gleiche Mischung: {level}, kein Limit."
    pause: Pause
    resume: Weiter
    progress: "{title}: {step} von {steps}"
    slideStep: "{step}: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}}"
    resetStep: "{step}: aufgelöst"
    dealStep: "{step}: die Mischung"
    optimal: Beste Lösung
    solution: Eine Lösung, nicht die beste
    yourMoves: Deine Züge
    challengeFriend: Jemanden herausfordern
    challengeLink: Link zur Herausforderung
    challengeNote: "Der Link öffnet genau diese Mischung, mit deinem Ergebnis als Ziel: {result}."
    onlyHere: Diese Seite kommt von deinem eigenen Computer, deshalb funktioniert der Link nur dort. Exportiere sie als Website, um andere zu erreichen.
    undone: "Rückgängig: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}} geschoben."
    undo: Zurück
    undoMove: Zug zurücknehmen
    unranked: "{reason, select, hint {Ein Spiel mit Tipp wird nicht gewertet und taugt nicht als Herausforderung.} reset {Ein aufgelöstes Spiel wird nicht gewertet und taugt nicht als Herausforderung.} undo {Ein Spiel mit zurückgenommenem Zug wird nicht gewertet und taugt nicht als Herausforderung.} retry {Ein zweiter Versuch wird nicht gewertet und taugt nicht als Herausforderung.} other {Eine Herausforderung wird nicht gewertet.}}"
    lost: "Diesmal verloren: Alle {moves} Züge sind verbraucht."
    hints: Du hast {hints, plural, one {# Tipp} other {# Tipps}} genutzt.
    solved: Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst.
    solvedOverPar: Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst, {over} über Par.
    solvedAtPar: "Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst: genau Par."
    solvedPerfectly: "Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst: genau Par, ein perfektes Spiel!"
    resetDoesNotCount: Ein aufgelöstes Spiel zählt nicht für die Herausforderung ({target}).
    hintDoesNotCount: Ein Spiel mit Tipp zählt nicht für die Herausforderung ({target}).
    undoDoesNotCount: Ein Spiel mit zurückgenommenem Zug zählt nicht für die Herausforderung ({target}).
    beatOnRetry: Im neuen Versuch hast du die Herausforderung ({target}) gewonnen.
    beat: Du hast die Herausforderung ({target}) gewonnen.
    tiedOnRetry: Im neuen Versuch hast du mit der Herausforderung ({target}) gleichgezogen.
    tied: Du hast mit der Herausforderung ({target}) gleichgezogen.
    notBeaten: Du hast die Herausforderung ({target}) nicht geschafft.

  sliderHelp:
    goal: Schieb die Steine wieder zum Bild zusammen, bevor dir die Züge ausgehen.
    sliding: "Klick oder tipp auf einen Stein neben der Lücke, um ihn zu schieben. Wischen oder eine Pfeiltaste schiebt einen Stein in diese Richtung: <kbd>←</kbd> schiebt den Stein rechts von der Lücke nach links."
    screenReader: Mit einem Screenreader ist jedes Feld eine Schaltfläche, die ihren Stein nennt. Stein 1 gehört nach oben links, die anderen folgen Zeile für Zeile. <kbd>Tab</kbd> springt zu den beweglichen Steinen.
    par: "<strong>Par</strong> ist die kleinste Zahl an Zügen, mit der man gewinnt. Jede Mischung einer Stufe hat dasselbe Par, und jede Stufe hat ihre eigene Bestenliste: Erst zählen die Züge, dann die Zeit."
    numbers: <strong>Zahlen</strong> zeigt, wohin jeder Stein gehört, und kostet nichts.
    aids: <strong>Tipp</strong> markiert den nächsten Stein. <strong>Auflösen</strong> zeigt das fertige Bild; schieb zum Abschluss einen Stein hin und zurück. Spiele mit diesen Hilfen werden nicht gewertet, zweite Versuche und Herausforderungen auch nicht. Dort nimmt <strong>Zurück</strong> oder <kbd>U</kbd> einen Zug zurück.
    speed: "<strong>Tempo</strong>, unter „Neues Spiel“, ist ein Rennen auf einem ganz gemischten Brett. Ein Klick schiebt eine ganze Zeile oder Spalte, die Uhr startet mit deinem ersten Zug, und die <kbd>Leertaste</kbd> mischt neu. Beim Durchschnitt fallen die beste und die schlechteste Zeit weg. Was du anfängst und aufgibst, zählt als DNF: nicht beendet."
    stuck: "Du kommst nicht weiter? Löse die oberste Zeile, dann die linke Spalte, und rühr beide nicht mehr an. Die letzten zwei Steine einer Zeile kommen zusammen hinein: den vorletzten in die Ecke, den letzten darunter, dann beide herumschieben."

  speed:
    byFringe: Nach Schichten
    byRow: Nach Zeilen
    picture: Bild
    optionsTitle: Tempo-Optionen
    colours: Farben der Steine
    hover: Beim Überfahren schieben
    hoverNote: Zeig auf die Lücke, und sie folgt deiner Maus oder deinem Finger.
    keys: Tasten bewegen die Lücke
    keysNote: Sonst bewegt eine Taste einen Stein. Nimm die Pfeiltasten, WASD oder IJKL.
    clear: Deine Zeiten löschen
    askClear: Deine Zeiten löschen?
    clearTimes: Zeiten löschen
    clearNote: Deine Durchschnitts- und Bestzeiten für diese Brettgröße sind dann endgültig weg. Die Bestenliste bleibt.
    nextDeal: Neu mischen <kbd>Leertaste</kbd>
    options: Optionen
    newBest: Bestzeit!
    rate: Steine/s
    unfinished: DNF
    averageOf5: Schnitt aus 5
    averageOf12: Schnitt aus 12
    tilesASecond: Steine pro Sekunde
    yourTimes: Deine Zeiten
    solvedCount: "{solved, number} gelöst"
    latest: Zuletzt
    best: Rekord
    latestTimes: Letzte Zeiten, die neueste zuerst
    solved: In {time} mit {moves, plural, one {# Zug} other {# Zügen}} gelöst.
    shuffled: Gemischt. Die Uhr startet mit deinem ersten Zug.

  jigsaw:
    complete: Jedes Teil an seinem Platz!
    result: "{pieces, number} Teile in {time}."
    resume: Weiter
    pause: Pause
    finished: Das fertige Puzzle
    noPicture: Das Bild konnte nicht geladen werden.
    cutting: Die Teile werden geschnitten …
    done: Fertig
    progress: Fertig
    percent: "{percent} %"
    toJoin: Offen
    table: Tisch
    tidyByColour: Nach Farbe ordnen
    openTrays: Ablagen …
    surface: Unterlage
    finish: "{finish, select, Felt {Filz} Slate {Schiefer} Night {Nacht} Wine {Weinrot} Oak {Eiche} other {Leinen}}"
    guide: Blasse Vorlage unter den Teilen
    sound: Klickton beim Einrasten
    tools: Werkzeuge
    edges: Rand
    edgesHint: Nur Randteile zeigen (E)
    picture: Bild
    pictureHint: Bild zeigen (P)
    select: Wählen
    selectHint: Mehrere Teile wählen (Umschalt)
    tidy: Ordnen
    tidyHint: Lose Teile auslegen (T)
    undo: Zurück
    undoHint: Letztes Ordnen zurücknehmen (U)
    zoomIn: Größer
    zoomInHint: Vergrößern (+)
    zoomOut: Kleiner
    zoomOutHint: Verkleinern (-)
    fit: Alles
    fitHint: Alle Teile zeigen (F)
    expand: Vollbild
    expandHint: Tisch im ganzen Fenster zeigen (zurück mit Esc)
    tableHint: Ablagen, Unterlage, Ton und Ordnen nach Farbe
    tableLabel: Puzzletisch
    keys: <kbd>Pfeile</kbd> oder <kbd>N</kbd> wählen ein Teil und bewegen es dann. <kbd>Enter</kbd> hebt es auf und legt es ab.
    turnKey: <kbd>R</kbd> dreht.
    paused: Pausiert
    backToTable: Zurück zum Tisch
    tidyUndone: Die Teile liegen wieder wie vor dem Ordnen.
    tidied: Die losen Teile liegen jetzt rund um die Arbeitsfläche.
    colour: "{shade, select, dark {dunkel} light {hell} other {}}{hue, select, red {rot} orange {orange} brown {braun} yellow {gelb} green {grün} turquoise {türkis} blue {blau} purple {lila} pink {rosa} black {schwarz} white {weiß} other {grau}}"
    side: "{direction, select, 0 {oben} 1 {oben rechts} 2 {rechts} 3 {unten rechts} 4 {unten} 5 {unten links} 6 {links} other {oben links}} {shape, select, flat {gerade} tab {Nase} other {Bucht}}"
    piece: "{flats, select, 0 {Innenteil} 1 {Randteil} other {Eckteil}}{group, plural, =1 {} other {, in einer Gruppe von #}}, {colour}{isMarked, select, true {, markiert} other {}}: {sides}"
    beside: "Er liegt {direction, select, 0 {über} 1 {rechts über} 2 {rechts neben} 3 {rechts unter} 4 {unter} 5 {links unter} 6 {links neben} other {links über}} diesem Teil: {piece}"
    putDown: Abgelegt. Es ist nicht eingerastet.
    pickedUp: Aufgehoben. N zeigt einen möglichen Platz, Enter legt es ab.
    cannotPickUp: Dieses Teil lässt sich gerade nicht aufheben.
    noTurning: In diesem Spiel drehen sich die Teile nicht.
    turned: Gedreht. {piece}
    noPlace: Es gibt noch keinen Platz zum Ausprobieren.
    place: Platz {place} von {places}. {description}
    noPieceButTray: Dort liegt kein Teil. Tab führt zu den Teilen in der Ablage.
    noPiece: Dort liegt kein Teil.
    putBack: Zurückgelegt.
    nothingSelected: Nichts ausgewählt.
    edgesSwitched: "{isOn, select, true {Nur Randteile sichtbar.} other {Alle Teile sichtbar.}}"
    guideSwitched: "{isOn, select, true {Vorlage an.} other {Vorlage aus.}}"
    pictureSwitched: "{isOn, select, true {Bild an.} other {Bild aus.}}"
    pieces: Teile
    asMade: "{count, number} (wie erstellt)"
    blurry: Das Bild ist für so viele Teile recht klein, deshalb werden sie unscharf.
    rotation: "Drehen: Die Teile liegen verdreht"
    selectedCount: "{count, number} gewählt"
    markedCount: "{count, number} markiert"
    moveTo: Verschieben …
    clear: Auswahl aufheben
    sayColour: "Farbe: {colour}."
    pickerHint: Wähle eine Stelle, um die Teile in ihrer Farbe zu markieren
    picker: Teile einer Farbe markieren. Die Pfeiltasten wählen eine Stelle im Bild.
    traysUnsorted: Die Ablagen sind wieder wie vor dem Ordnen.
    noTidy: Es gibt nichts zurückzunehmen.
    sayMarked: "Farbe: {colour}. Markierte lose Teile: {count}."
    traysSorted: Die Teile in den Ablagen sind geordnet.
    nothingToTidy: Es gibt keine losen Teile zum Ordnen.
    wentBack: Das Teil liegt wieder auf dem Tisch.
    joined: "Eingerastet: {together} von {pieces} Teilen hängen zusammen."
    roomSilent: Nichts wurde bewegt, weil der Raum nicht antwortet.
    saySelected: "{count, number} ausgewählt."
    trays: Ablagen
    traysNote: Zieh lose Teile auf eine Ablage, um sie beiseitezulegen. Entfernst du eine Ablage, kommen ihre Teile zurück auf den Tisch.
    traysInRoom: Nur du siehst deine Ablagen. Die anderen können diese Teile trotzdem nehmen.
    trayName: Name von Ablage {tray}
    tray: Ablage {tray}
    emptyTray: "{tray} auf den Tisch leeren"
    empty: Leeren
    removeTray: "{tray} entfernen"
    newTray: Neue Ablage
    movePieces: Teile verschieben
    ontoTable: Auf den Tisch
    dragUp: Zieh ein Teil nach oben auf den Tisch.
    showMore: Mehr von der Ablage zeigen
    dropHere: Leg hier Teile ab.
    noEdges: Hier sind keine Randteile.
    noSuchTray: Diese Ablage gibt es nicht.
    chooseFirst: Wähle zuerst ein Teil.
    onlyLoose: In eine Ablage passen nur lose Teile.
    stowed: "In {tray} gelegt. Teile dort: {count}."
    unstowed: "Auf den Tisch gelegte Teile: {count}."
    onTable: Das Teil liegt auf dem Tisch.

  jigsawHelp:
    goal: Zieh ein Teil neben seinen Nachbarn, und beide rasten ein. Verbinde alle, egal wo auf dem Tisch.
    moving: Zieh am Tisch, um ihn zu verschieben. Zoome mit dem Mausrad oder zwei Fingern. <strong>Alles</strong> zeigt wieder jedes Teil.
    turning: Ist „Drehen“ eingeschaltet, klickst oder tippst du ein Teil an, um es zu drehen. Ein Rechtsklick dreht das Teil, das du gerade ziehst.
    selecting: Um mehrere zu bewegen, halte <kbd>Umschalt</kbd> oder schalte <strong>Wählen</strong> ein. Klick dann Teile an oder zieh einen Rahmen um sie.
    tools: <strong>Rand</strong> blendet die losen Innenteile aus. <strong>Ordnen</strong> legt die losen Teile aus, oder nur die gewählten, und <strong>Zurück</strong> nimmt das zurück. <strong>Tisch</strong> ordnet nach Farbe, legt Ablagen an, wechselt die Unterlage und zeigt eine blasse Vorlage.
    trays: "Zieh lose Teile auf eine Ablage, um sie beiseitezulegen, und nach oben auf den Tisch, um sie zu verwenden. Auf dem Handy liegen sie anfangs in einer Ablage: Wisch daran entlang, um mehr zu sehen."
    marking: Öffne <strong>Bild</strong> und wähle darin eine Stelle, um die losen Teile dieser Farbe zu markieren.
    keyboard: Mit der Tastatur, auf dem Tisch
    choosingKeys: <kbd>Pfeile</kbd> oder <kbd>N</kbd> wählen ein Teil, und ein Screenreader nennt Farbe und Seiten. <kbd>Enter</kbd> hebt es auf.
    carryingKeys: <kbd>Pfeile</kbd> bewegen es, mit <kbd>Umschalt</kbd> in größeren Schritten. <kbd>N</kbd> bringt es zum nächsten Platz, an den seine Form passen könnte. <kbd>Enter</kbd> legt es ab, <kbd>Esc</kbd> legt es zurück.
    toolKeys: <kbd>R</kbd> dreht, <kbd>S</kbd> wählt aus, <kbd>T</kbd> ordnet und <kbd>U</kbd> nimmt das zurück. <kbd>E</kbd>, <kbd>P</kbd> und <kbd>G</kbd> schalten Rand, Bild und Vorlage um.
    trayKeys: <kbd>C</kbd> ordnet nach Farbe. <kbd>1</kbd> bis <kbd>9</kbd> legen ein Teil oder die Auswahl in diese Ablage, und die nächste freie Zahl legt eine neue an. <kbd>Tab</kbd> führt zur Ablage, wo <kbd>Enter</kbd> ein Teil herausnimmt und <kbd>0</kbd> die Auswahl auf den Tisch legt.
    viewKeys: <kbd>+</kbd> und <kbd>-</kbd> zoomen, <kbd>F</kbd> zeigt alles, und wenn du kein Teil hältst, verschieben <kbd>Umschalt</kbd> + <kbd>Pfeile</kbd> den Tisch.

phrases:
  names:
    slider: Schiebepuzzle
    jigsaw: Legepuzzle
    pieces: "{count, number} Teile"
    piecesWithRotation: "{count, number} Teile, mit Drehen"
    letters: "{size} Buchstaben"
    untimed: Ohne Uhr
    againstTheClock: Gegen die Uhr
    warmUp: Aufwärmen
    easy: Leicht
    medium: Mittel
    hard: Schwer
    expert: Profi
    shuffle: Ganz gemischt
    withPar: "{phrase} · Par {par}"
    speed: Tempo

  problems:
    partMissing: "Ein Teil des Spiels wurde nicht geladen. Prüf die Verbindung und lade die Seite neu: Dein Spielstand ist gespeichert."
    pictureMissingReload: Ein Bild wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
    pictureMissingOffline: "Ein Bild wurde nicht geladen. Vielleicht bist du offline, oder die Website wurde aktualisiert: Lade die Seite neu."
    fileMissing: "{file} wurde nicht geladen. Prüf die Verbindung und lade die Seite neu."
    noSuchPuzzle: Hier gibt es kein Puzzle namens „{name}“.
    damagedCopy: Diese Kopie des Puzzles ist beschädigt. Lass sie dir noch einmal schicken.
    doorClosed: Dieses Puzzle öffnet sich am {day}. Komm dann wieder!
    kindMissing: Diese Geschenkdatei kann diese Art von Puzzle nicht öffnen. Öffne es mit puzzle-tools play.
    notRanked: Dieses Spiel kann nicht gewertet werden ({reason}).
    storageFull: Der Speicher dieses Browsers ist voll, deshalb geht dein Fortschritt beim Schließen der Seite verloren. Schaff Platz, um ihn zu behalten.
    storageBlocked: Der Speicher dieses Browsers ist gesperrt, deshalb geht dein Fortschritt beim Schließen der Seite verloren. Erlaube Websitedaten für diese Seite, um ihn zu behalten.
    storeDamaged: Ein Teil der Daten in diesem Browser ({store}) war nicht lesbar und wurde beiseitegelegt.
    storeNewer: Ein Teil der Daten in diesem Browser ({store}) stammt von einem neueren puzzle-tools und bleibt unberührt. Änderungen daran werden nicht gespeichert.
    notShared: Dieses Gerät konnte die Datei nicht teilen. Lade sie stattdessen herunter.
    hasErrors: Hat Fehler
    noPuzFile: Darin ist keine .puz-Datei. Wähle einen Ordner oder eine ZIP-Datei mit einer solchen, oder eine .puz-Datei samt ihren Bildern.
    chooseBoth: "{problem} Wähle den Ordner, der das Puzzle und seinen Ordner „Images“ enthält."
    tooManyPuzzles: Deine Auswahl enthält mehr als {limit, number} Puzzles. Öffne nur einen Teil davon.
    tooManyFiles: Deine Auswahl enthält mehr als {limit, number} Dateien. Öffne nur einen Teil davon.
    tooManyInZip: "{file} enthält mehr als {limit, number} Dateien. Öffne nur einen Teil davon."
    tooManyDropped: Das sind mehr als {limit, number} Dateien. Zieh nur den Ordner mit dem Puzzle und seinem Ordner „Images“ hierher.
    noCopy: Dieses Puzzle kam aus einer Datei, und dieser Browser hat keine Kopie davon. Öffne die Datei noch einmal mit „Laden“.
    zipTooLarge: "{file} enthält mehr als {limit, number} GB. Entpacke die Datei und wähle den Ordner mit dem Puzzle."
    zipDamaged: "{file} ist beschädigt, unvollständig oder keine ZIP-Datei. Lade sie erneut herunter oder kopiere sie noch einmal."
    notInBrowser: Dieser Browser hat das Puzzle nicht. Ein hier erstelltes Puzzle bleibt in dem Browser, in dem es entstanden ist. Lass dir die Geschenkdatei schicken.
    challengeDamaged: Der Link ist beschädigt, abgeschnitten oder gehört zu einem anderen Puzzle. Lass ihn dir noch einmal schicken oder spiel eine neue Mischung.
    challengeReplaced: Das Bild dieses Puzzles wurde seit der Herausforderung ersetzt. Bitte um einen neuen Link oder spiel eine neue Mischung.
    solverMissing: Die Lösungssuche konnte nicht geladen werden. Prüf die Verbindung und versuch es noch einmal.
    solverFailed: Die Lösungssuche ist fehlgeschlagen ({cause}). Prüf die Verbindung und versuch es noch einmal.
    tileMissing: Der Stein {file} konnte nicht geladen werden. Lade die Seite neu.
    linkNewer: Dieser Link stammt von einem neueren puzzle-tools. Lade die Seite neu oder bitte den Betreiber um ein Update.
    linkDamaged: Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
    jigsawPictureMissing: Das Bild {file} konnte nicht geladen werden. Lade die Seite neu oder erstelle das Puzzle noch einmal.

  refusals:
    serverAway: Der Server antwortet nicht. Prüf, ob er läuft und ob du online bist.
    serverError: Der Server hat mit Fehler {status} geantwortet.
    downloadCutOff: Die Datei kam nicht vollständig an. Prüf die Verbindung und versuch es noch einmal.
    strangeAnswer: Die Antwort kam nicht von dieser Website. Prüf die Verbindung und versuch es noch einmal.
    noSuchFile: In dieser Sammlung gibt es keine Puzzle-Datei „{name}“. Prüf die Schreibweise.
    sampleStays: Ein Beispiel lässt sich nicht löschen. Die Beispiele verschwinden, sobald du ein eigenes Puzzle hast.
    notYoursToManage: Ändern kann es nur der Betreiber der Website oder der Browser, mit dem das Puzzle erstellt wurde.
    notYoursToEdit: Ändern kann dieses Puzzle nur sein Besitzer oder der Browser, mit dem es erstellt wurde.
    unlisted: Der Betreiber hat dieses Puzzle von der Startseite genommen, und nur er kann es wieder veröffentlichen.
    noSuchPuzzle: Dieses Puzzle gibt es hier nicht. Vielleicht ist der Link abgeschnitten oder das Puzzle gelöscht.
    emptyComment: Es gibt nichts zu senden. Schreib zuerst ein paar Worte.
    logIsFull: Das Fehlerprotokoll der Website ist zu lang für weitere Meldungen von Gästen.
    diskFull: Die Festplatte des Servers ist voll. Der Betreiber muss Platz schaffen.
    diskNearlyFull: Die Festplatte des Servers ist fast voll. Der Betreiber muss Platz schaffen.
    siteFull: Diese Website hat ihre Grenze von {gigabytes} GB erreicht. Der Betreiber kann Puzzles löschen, um Platz zu schaffen.
    nothingHere: Unter dieser Adresse gibt es nichts.
    serverFault: Auf dem Server ist etwas schiefgegangen. Versuch es noch einmal, und sag dem Betreiber Bescheid, wenn es so bleibt.
    badRequest: Die Anfrage wurde abgelehnt ({reason}).
    otherSite: Anfragen von anderen Websites werden abgelehnt.
    tooOften: Aus deinem Netzwerk kamen mehr als {limit} solcher Anfragen in einer Minute. Versuch es in {seconds} Sekunden wieder.
    requestTooLarge: "Das ist zu groß zum Senden: Erlaubt sind {limit, number} Bytes."
    uploadCutOff: Das Hochladen wurde unterbrochen. Versuch es noch einmal.
    ownerOnly: Das darf nur der Betreiber dieser Website.
    notOwnersLink: Das ist nicht der Verwaltungslink dieser Website. `puzzle-tools serve` gibt ihn aus.
    tooFast: "Das ist zu schnell: Erlaubt sind {limit} Nachrichten pro Sekunde."
    cannotJoin: Du kannst nicht beitreten ({reason}).
    noSuchRoom: Diesen Raum gibt es hier nicht. Vielleicht ist der Link abgeschnitten oder das Puzzle gelöscht.
    roomDeleted: Dieses Puzzle wurde gelöscht, und seine Räume mit ihm.
    roomsBusy: "Die Website ist ausgelastet: {limit} Räume sind belegt, mehr geht nicht."
    movesNotSaved: Der Server konnte die letzten Züge nicht speichern. Das steht im Protokoll für den Betreiber.
    roomFull: "Dieser Raum ist voll: Es passen {limit} Personen zugleich hinein."
    seatsUsed: Dieser Raum hat seine Grenze von {limit} verschiedenen Mitspielenden erreicht.
    joinedElsewhere: Du bist diesem Raum in einem anderen Tab oder Fenster beigetreten.
    roomResting: Seit einer Weile spielt niemand, deshalb ruht der Raum. Alles ist gespeichert.
    badTable: Mit diesem Tisch lässt sich kein Raum öffnen ({reason}).
    tooManyRooms: Diese Website hat ihre Grenze von {limit} Räumen erreicht. Ein Raum endet mit seinem Puzzle oder {days} Tage nach dem letzten Besuch.
    roomReplaced: Das Puzzle dieses Raums wurde durch ein anderes ersetzt. Öffne es und starte einen neuen Raum.
    pageTooOld: Diese Seite ist zu alt, um die Teile in diesem Raum zu zeigen. Lade sie neu, um beizutreten.
    roomFault: Auf dem Server ist etwas schiefgegangen. Das steht im Protokoll für den Betreiber.
    joiningTooOften: Aus deinem Netzwerk gab es mehr als {limit} Beitritte in einer Minute. Versuch es gleich noch einmal.
    peopleBusy: "Die Website ist ausgelastet: {limit} Personen sind in ihren Räumen, mehr geht nicht."
    scoresBusy: Zu viele Spiele warten auf ihre Prüfung. Versuch es in einer Minute wieder.
    puzzleChanged: "Das Ergebnis wurde nicht eingetragen: Das Puzzle wurde während des Spiels geändert."
    notRecorded: Das Ergebnis wurde nicht eingetragen ({reason}).
    emptyFile: "{file} ist leer. Wähle eine andere Datei."
    emptySource: "{file} ist leer. {source, select, picture {Wähle ein Bild.} other {Wähle eine Wortliste.}}"
    sourceNeeded: "{source, select, picture {Für diese Änderung wird das Bild gebraucht, das hier nicht aufbewahrt wird. Wähle es noch einmal und speichere dann.} other {Für diese Änderung wird die Wortliste gebraucht, die hier nicht aufbewahrt wird. Wähle sie noch einmal und speichere dann.}}"
    makingFault: "Das Puzzle konnte nicht erstellt werden: Auf dem Server ist etwas schiefgegangen. Bitte versuch es noch einmal."
    notMade: "Das Puzzle konnte nicht erstellt werden: {reason}"
    readerCrashed: "{file} hat das Programm beim Lesen abstürzen lassen. Versuch eine kleinere Kopie oder eine andere Datei."
    readerStalled: Das Lesen von {file} hat über {seconds} Sekunden gedauert. Versuch eine kleinere Kopie oder eine andere Datei.
    uploadsClosed: Der Betreiber hat das Hochladen vorerst abgeschaltet.
    queueFull: "Die Warteschlange ist voll: {limit} Uploads warten. Versuch es in einer Minute wieder."
    spaceInUse: Andere Uploads belegen gerade den restlichen Platz. Versuch es in einer Minute wieder.
    noSuchUpload: Der Server kennt diesen Upload nicht. Er vergisst jeden nach einer Woche.
    outage: Die Website erreicht gerade ihre Datenbank nicht. Versuch es gleich noch einmal.
    tableNotArrived: Das wurde gesendet, bevor der Tisch geladen war.
    jigsawFinished: Das Puzzle ist fertig.
    pieceHeld: Jemand anderes hält dieses Teil.
    pieceMoved: Jemand hat dieses Teil gerade bewegt.
    pieceLost: Dieses Teil war nicht mehr in deiner Hand.
    piecesMoved: Andere haben diese Teile gerade bewegt.
    badMove: Dieser Zug wurde abgelehnt ({reason}).

  printing:
    pictureMissing: Ein Bild wurde nicht geladen. Prüf die Verbindung und versuch es noch einmal.
    jigsaw: "{width, number} × {height, number} {unit}, {pieces, number} Teile zu {across, number} × {down, number} {unit}, {dpi} dpi"
    slider: "{side, number} × {side, number} {unit}, Steine zu {tile, number} × {tile, number} {unit}, {dpi} dpi"
    oneWord: 1 Wort in einem {size}-Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}
    oneSearch: "{words, number} Wörter in einem {size}-Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}"
    manySearches: "{words, number} Wörter, verteilt auf {searches} Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}"
    blurry: Bei {dpi} dpi wird das Bild unscharf. Bis zu einer Breite von {width} mm hat es {least} dpi; für mehr brauchst du ein größeres Bild.
    thinTabs: Die schmalste Nase hat einen Hals von {neck, number} mm, und unter {least} mm brechen Nasen ab. Wähle mindestens {width} mm Breite oder weniger Teile.
    fontLacksWords: Der Schrift fehlen Buchstaben dieser Wörter. Sie enthält das lateinische, griechische und kyrillische Alphabet.
    fontLacksOne: "Auf den Blättern fehlt, was die Schrift nicht hat: „{character}“. Sie enthält lateinische, griechische und kyrillische Buchstaben."
    noList: Dieses Puzzle hat keine Wortliste für ein Suchsel. Erstelle ein Puzzle aus einer Wortliste.

  making:
    atLine: "{file}, Zeile {line, number}: {phrase}"
    makerStopped: Das Erstellen wurde abgebrochen ({cause}). Schließ andere Tabs und versuch es noch einmal, oder nimm eine kleinere Datei.
    makerMissing: Der Puzzle-Editor wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
    makerPartMissing: Ein Teil des Puzzle-Editors wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
    newLeaderboard: Das ist jetzt ein anderes Spiel. Es bekommt eine neue Bestenliste, und Spielstände werden nicht übernommen.
    newLeaderboardForNow: Das ist jetzt ein anderes Spiel. Es bekommt eine neue Bestenliste, und Spielstände werden nicht übernommen. Die alten Ergebnisse kommen wieder, wenn du es zurückänderst.
    closedTooSoon: Die Seite wurde geschlossen oder neu geladen, bevor das Puzzle gespeichert war. Erstelle es noch einmal.
    littleMemory: Dieses Gerät hat zu wenig freien Arbeitsspeicher. Schließ andere Tabs und versuch es noch einmal.
    oldBrowser: Dieser Browser ist zu alt, um Bilder zu bearbeiten. Aktualisiere ihn oder nimm einen anderen.
    canvasBlocked: Dieser Browser lässt die Seite keine Bilder lesen. Erlaube in den Datenschutzeinstellungen Canvas-Daten für diese Website, oder nimm einen anderen Browser.
    otherHeif: "{file}: Diese Art von HEIF-Datei lässt sich hier nicht lesen. Exportiere sie zuerst als JPEG oder PNG."
    damagedPicture: "{file}: Diese {format}-Datei ist unvollständig oder beschädigt. Kopiere oder exportiere sie noch einmal, oder lade sie erneut herunter."
    tooLargeForBrowser: "{file}: Das Bild hat über {limit} Megapixel, zu viel für einen Browser. Speichere eine kleinere Kopie oder nutze puzzle-tools auf der Kommandozeile."
    tooManyPixels: "{file}: {size} sind {megapixels, number} Megapixel, erlaubt sind {limit}. Speichere eine kleinere Kopie."
    onlyCommandLine: "{file}: Dieser Browser kann aus {format}-Dateien kein Puzzle machen; das geht nur mit puzzle-tools auf der Kommandozeile. Exportiere die Datei zuerst als JPEG oder PNG."
    hdr: "{file}: Das ist ein HDR-Bild, das Puzzle aber nicht, deshalb stimmen Helligkeit und Farben nur ungefähr. Wenn sie falsch aussehen, exportiere es zuerst als JPEG."
    raw: "{file}: Das ist die RAW-Datei einer Kamera. Exportiere sie zuerst als JPEG oder PNG."
    notPicture: "{file}: Das ist kein lesbares Bild. Nimm JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP oder SVG."
    zip: "{file}: Das ist ein ZIP-Archiv oder ein Office-Dokument. Hol zuerst das Bild heraus."
    office: "{file}: Das ist ein Office-Dokument. Hol zuerst das Bild heraus."
    pdf: "{file}: Das ist ein PDF-Dokument, kein Bild. Exportiere es zuerst als JPEG oder PNG."
    richText: "{file}: Das ist ein RTF-Dokument. Hol zuerst das Bild heraus."
    lfsPicture: "{file}: Das ist ein Git-LFS-Zeiger. Hol das Bild mit „git lfs pull“."
    video: "{file}: Das ist ein Video, kein Bild. Speichere ein Einzelbild als JPEG oder PNG."
    animation: "{file}: Das ist eine Animation ohne Standbild. Speichere ein Einzelbild als JPEG oder PNG."
    gzip: "{file}: Die Datei ist mit gzip komprimiert. Entpacke sie zuerst oder speichere sie als einfaches SVG."
    unreadFormat: "{file}: Das ist ein Bild im Format {format}, das sich nicht lesen lässt. Exportiere es zuerst als JPEG oder PNG."
    unreadFeature: "{file}: Diese Variante von {format} lässt sich nicht lesen ({feature}). Exportiere die Datei zuerst als JPEG oder PNG."
    photoshop: "{file}: Das ist ein Photoshop-Dokument. Exportiere es zuerst als JPEG oder PNG."
    os2: "{file}: Das ist eine OS/2-Bitmap. Exportiere sie zuerst als JPEG oder PNG."
    emptyFile: "{file}: Die Datei ist leer. Kopiere sie noch einmal oder lade sie erneut herunter."
    webPage: "{file}: Das ist eine Webseite, kein Bild. Öffne sie im Browser und wähle „Bild speichern unter“."
    flat: "{file}: Das Bild ist einfarbig, deshalb lässt sich das Puzzle nicht lösen. Wenn mehr zu sehen sein sollte, wähle einen anderen Ausschnitt oder exportiere das Bild als JPEG oder PNG."
    enlarged: "{file}: Das Bild wird von {has} auf {needs} Pixel Breite vergrößert und kann unscharf wirken. Ein größeres wäre schärfer."
    manyAlike: "{file}: {count, number} Steine sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch einen anderen Ausschnitt oder weniger Steine."
    manyAlikeAnyway: "{file}: {count, number} Steine sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch weniger Steine oder ein anderes Bild."
    alike: "{file}: Die Steine {tiles} und {last} sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch einen anderen Ausschnitt oder weniger Steine."
    alikeAnyway: "{file}: Die Steine {tiles} und {last} sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch weniger Steine oder ein anderes Bild."
    longPieces: "{file}: Bei {columns}×{rows} ist jedes Teil {times, number}-mal so lang wie breit. Mit {across}×{down} wären die Teile etwa quadratisch."
    otherCount: "{file}: Das Puzzle hat {count} statt {asked} Teile, damit sie etwa quadratisch sind."
    smallPieces: "{file}: Jedes Teil ist nur {side} Pixel breit und wird unscharf. Nimm ein größeres Bild oder weniger Teile."
    listOwnFormat: "{file}: Das ist eine Tabelle oder ein Dokument im eigenen Format seines Programms. Speichere es als CSV oder reinen Text."
    listPdf: "{file}: Das ist ein PDF-Dokument. Kopiere die Wörter in eine Textdatei."
    listRichText: "{file}: Das ist ein RTF-Dokument. Speichere es als CSV oder reinen Text."
    lfsList: "{file}: Das ist ein Git-LFS-Zeiger. Hol die Liste mit „git lfs pull“."
    listTooLarge: "{file}: Die Datei ist größer als 1 MB, zu groß für eine Wortliste. Speichere sie als CSV oder reinen Text."
    listIsPicture: "{file}: Das ist ein Bild, aber Wordless braucht eine Wortliste."
    listTooLong: "{file}: Die Datei hat mehr als {limit, number} Zeilen. Teile sie in kürzere Listen auf."
    listNotText: "{file}: Das ist kein Text. Speichere die Datei als CSV oder reinen Text."
    listNotUtf8: "{file}: Die Datei ist nicht in UTF-8 und wird als Windows-1252 gelesen; Umlaute können falsch sein. Speichere sie in der Tabellenkalkulation als „CSV UTF-8“ oder wähle im Editor die Codierung UTF-8."
    noSuchColumn: "{file}: Es gibt keine Spalte {column}. Wähle eine andere."
    tooManyWords: "{file}: Das sind {count, number} Wörter, eine Liste fasst aber höchstens {limit, number}. Teile sie in kürzere Listen auf."
    noUsableWord: "{file}: Kein Wort lässt sich verwenden. Schreib ein Wort pro Zeile oder trenne die Wörter mit Kommas."
    foreignLetters: "{word} hat Buchstaben, die es auf englischen Steinen nicht gibt. Ist die Liste in einer anderen Sprache, wähle diese unter „Sprache der Wörter“."
    phrase: "{word} wird als ein Wort gespielt, ohne Leerzeichen."
    twoPhrases: "{word} wird als ein Wort gespielt, ohne Leerzeichen, ebenso ein weiterer Ausdruck."
    manyPhrases: "{word} wird als ein Wort gespielt, ohne Leerzeichen, ebenso {count, number} weitere Ausdrücke."
    heading: "{word} gilt als Überschrift: Soll es als Wort mitspielen, setz es weiter nach unten."
    columnHeading: "{word} gilt als Überschrift: Nur die Wörter darunter werden verwendet."
    definition: "{word} gilt als das Wort und der Rest als seine Erklärung."
    allColumns: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus allen {count, number}. Du kannst unten eine wählen, etwa Spalte {column}.
    severalColumns: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus den Spalten {taken} und {last} von {count}. Du kannst unten eine wählen, etwa Spalte {column}.
    oneColumn: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus Spalte {column} von {count}. Du kannst unten eine andere wählen.
    spaces: Leerzeichen trennen hier die Wörter. Mit Kommas oder Zeilenumbrüchen blieben Ausdrücke ganz.
    untimedNeedsList: Ein Spiel ohne Uhr endet, wenn alle Wörter seiner Liste gefunden sind. Es braucht also eine Wortliste.
    languageNeedsList: Für diese Sprache ({language}) gibt es kein Wörterbuch, deshalb braucht es eine Wortliste.
    sentence: "{word} wird weggelassen: Das liest sich wie ein Satz. Trenne die Wörter mit Kommas."
    blocked: "{word} wird weggelassen: Das ist ein Familienspiel."
    tooShort: "{word} wird weggelassen: Ein Wort braucht mindestens {limit} Buchstaben."
    tooLong: "{word} wird weggelassen: Ein Wort hat höchstens {limit} Buchstaben."
    longerThanBoard: "{word} wird weggelassen: Es hat {letters} Buchstaben, das Brett aber nur {tiles} Steine."
    otherScript: "{word} wird weggelassen: Die Steine können die Schrift von {letter} nicht zeigen. Möglich sind lateinische, griechische, kyrillische, armenische und georgische Buchstaben."
    noSuchTile: "{word} wird weggelassen: Für {letter} gibt es in dieser Sprache ({language}) keinen Stein."
    apostrophe: "{word} wird weggelassen: Es hat einen Apostroph, und Steine gibt es nur von A bis Z."
    hyphen: "{word} wird weggelassen: Es hat einen Bindestrich, und Steine gibt es nur von A bis Z."
    notAToZ: "{word} wird weggelassen: Es enthält {letter}, und Steine gibt es nur von A bis Z."
    fileTooLarge: "{file} ist größer als die erlaubten {limit, number} MB. Wähle eine kleinere Kopie."
    cannotShow: Dieser Browser kann das Bild nicht anzeigen.
    unreadable: "{file} lässt sich nicht lesen. Wähle eine Datei, keinen Ordner und keinen Link."

documents:
  sheets:
    name: Name
    metricRuler: Dieses Lineal ist 5 cm lang. Falls nicht, druck noch einmal mit 100 % oder „Tatsächliche Größe“.
    inchRuler: Dieses Lineal ist 2 Zoll lang. Falls nicht, druck noch einmal mit 100 % oder „Tatsächliche Größe“.
    trimPart: Blatt {part}. Schneide die gestrichelten Ränder ab und leg die Marken auf die der Seiten oben und links.
    map: Dieser Plan zeigt, wie die nächsten {pages} Seiten zusammengehören.
    jigsaw: "{pieces, plural, one {# Teil} other {# Teile}}, {size}. Kleb das Bild auf Pappe und schneide an den Linien entlang."
    millimetres: "{width, number} × {height, number} mm"
    inches: "{width, number} × {height, number} Zoll"
    backingSheet: Die Unterlage. Leg jedes Teil auf seinen Umriss.
    cutTiles: Schneide die {tiles} Steine an den gestrichelten Linien aus. Auf Pappe geklebt gleiten sie besser.
    layTiles: Leg die Steine so in den Rahmen, dass das Bild entsteht. Misch sie dann durch Schieben und schieb sie zurück.
    findWords: "{level, select, easy {Finde alle Wörter im Gitter. Sie stehen waagerecht und senkrecht.} medium {Finde alle Wörter im Gitter. Sie stehen waagerecht, senkrecht und diagonal.} other {Finde alle Wörter im Gitter. Sie stehen in allen Richtungen, auch rückwärts.}}"
    partOf: Teil {part} von {parts}.
    answerKey: Lösung

  page:
    needsScript: Diese Puzzles brauchen JavaScript. Öffne die Seite in einem Browser, in dem es eingeschaltet ist.
    cannotOpen: Dieses Puzzle lässt sich nicht öffnen
    damaged: Diese Datei ist beschädigt oder unvollständig. Lass sie dir noch einmal schicken.
    oldBrowser: Dieser Browser ist zu alt für das Puzzle. Öffne die Datei in einem aktuellen Chrome, Edge, Firefox oder Safari.
