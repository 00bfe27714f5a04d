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

phrases:
  names:
    slider: Schiebepuzzle
    jigsaw: Legepuzzle
    pieces: "{count, number} Teile"
    piecesWithRotation: "{count, number} Teile, mit Drehen"
    letters: "{size} Buchstaben"
    untimed: Ohne Uhr
    againstTheClock: Gegen die Uhr

documents: {}
