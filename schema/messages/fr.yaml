# Translated from en.yaml by a language model.

player:
  shell:
    language: Langue
    pressAnyKey: Touchez l’écran ou appuyez sur une touche
    couldNotStart: Le jeu n’a pas pu démarrer
    noSuchPage: Page introuvable
    linkIncomplete: Le lien est peut-être incomplet.
    seePuzzles: Voir les puzzles.
    play: Jouer
    gallery: Galerie
    leaderboards: Classements
    help: Aide
    credits: Crédits
    errorLog: Journal des erreurs
    makePuzzle: Créer un puzzle
    make: Créer
    editPuzzle: Modifier un puzzle
    thisSite: Ce site
    playTogether: Jouer ensemble
    readyOffline: Prêt hors ligne
    mainNavigation: Menu principal
    game: Partie
    room: Salon
    ok: OK
    undo: Annuler
    dismiss: Masquer
    close: Fermer
    yourName: Votre nom
    defaultName: Joueur
    mysteryPicture: Une image mystère
    byAuthor: Par {author}
    time: Temps
    newGame: Nouvelle partie
    chooseAnother: Choisir un autre puzzle
    noScores: Pas encore de score. À vous de jouer !
    movesAndTime: "{moves, plural, one {# coup} other {# coups}} · {time}"
    timeAndMoves: "{time} · {moves, plural, one {# coup} other {# coups}}"
    points: "{points, plural, one {# point} other {# points}}"
    leaderboard: Classement
    edit: Modifier
    share: Partager
    pictureAndScores: Image et scores
    statusBar: Barre d’état
    load: Charger
    quit: Quitter
    askQuit: Quitter cette partie ?
    quitGame: Quitter la partie
    quitNote: "Pour la finir un autre jour, fermez simplement la page : tout est enregistré."
    enlarge: Agrandir l’image
    finishedPuzzle: Le puzzle terminé
    scoresAway: Les scores sont indisponibles, mais vous pouvez jouer.
    scoresElsewhere: Pas de score à ce niveau, mais il y en a aux autres.
    allLeaderboards: Tous les classements
    opening: Ouverture du puzzle
    cannotGoOn: Cette partie ne peut pas continuer
    start: Commencer une partie
    gameDidNotStart: La partie n’a pas pu commencer
    continueGame: Reprendre votre partie · {time}
    orStartAgain: ou recommencez
    dealing: Mélange…
    bringBack: Retrouver la partie précédente · {time}
    editOrDelete: Modifier ou supprimer
    notOpened: Ce puzzle n’a pas pu être ouvert
    replaced: Cette partie a remplacé celle en cours.
    youQuit: Vous avez quitté cette partie.
    endedElsewhere: Cette partie a été finie ou quittée dans un autre onglet.
    replacedElsewhere: Un autre onglet a remplacé votre partie. Vous la retrouverez dans « Nouvelle partie ».

  controls:
    keepPlaying: Continuer à jouer
    linkCopied: Lien copié
    linkSelected: "Le lien est sélectionné : copiez-le depuis le champ"
    copied: Copié
    copy: Copier
    pages: Pages
    newer: Plus récents
    older: Plus anciens
    page: Page {page}

  share:
    notDownloaded: Le téléchargement a échoué
    notSent: Le cadeau n’a pas pu être envoyé
    sendPacked: Le cadeau est prêt. L’envoyer…
    send: Envoyer le cadeau…
    giftFile: Fichier cadeau (.html)
    pack: Pack de puzzles (.zip)
    notOnIphone: Un iPhone ou un iPad n’affiche qu’un aperçu du fichier cadeau, sans pouvoir y jouer.
    linkWorksAnywhere: Le lien fonctionne sur tous les téléphones, tablettes et ordinateurs, iPhone et iPad compris.
    preview: Aperçu du cadeau
    sendPack: Dans ce cas, envoyez le pack et l’adresse de ce site. Il suffit d’enregistrer le pack, d’ouvrir la galerie du site et de choisir « Charger un pack de puzzles ».
    needsSite: "Dans ce cas, il faut un lien : exportez le puzzle en site web et mettez-le en ligne."
    sendLink: Dans ce cas, envoyez le lien ci-dessous ou faites scanner son code.
    tooLongForCode: Ce lien est trop long pour un code QR.
    enlargeCode: Agrandir le code QR du lien
    title: Partager ce puzzle
    giftFileNote: "Le fichier cadeau contient tout le jeu. Envoyez-le par e-mail ou messagerie : il n’a pas besoin d’Internet."
    link: Lien
    onlyHere: Ce lien ne fonctionne que sur cet ordinateur, tant que le puzzle n’est pas sur un site accessible aux autres.
    longLink: Certaines applis coupent les liens aussi longs. S’il ne s’ouvre pas, envoyez un fichier.
    asGift: Ouvrir comme un cadeau, sans formulaire ni scores
    wholeGame: Mettre tout le jeu dans le lien
    wholeGameNote: "Le lien contient tout le jeu : il fonctionne même si le site n’a pas ce puzzle."
    embed: Intégrer à une page web
    html: HTML à coller
    embedNote: Ce code n’affiche que le jeu et prévient votre page quand le puzzle est résolu.

  help:
    title: Comment jouer
    everyGame: Dans tous les jeux
    saved: "Chaque coup est enregistré dans ce navigateur. Fermez la page et revenez quand vous voulez : le chrono vous attend."
    load: <strong>Charger</strong> ouvre un autre puzzle, de la bibliothèque ou de votre appareil.
    quit: <strong>Quitter</strong> met la partie de côté. Vous la retrouverez dans « Nouvelle partie ».
    logIsPrivate: Seul le responsable de ce site peut lire son journal.
    downloadLog: Télécharger {file}
    logIsEmpty: Aucune erreur jusqu’ici.
    latestFirst: Les plus récentes d’abord.
    logIsCut: Les plus récentes d’abord. Voici les {shown, number} dernières sur {all, number} ; le fichier à télécharger les contient toutes.

  credits:
    thanks: Merci d’avoir joué
    puzzle: Puzzle
    titleByAuthor: "{title}, par {author}"
    picture: Image
    gameBy: puzzle-tools, logiciel libre sous licence MIT
    game: Jeu
    format: Format des puzzles
    formatBy: D’après le taquin du cours CS5001, Northeastern University
    lettering: Police
    letteringBy: Fredoka, par les auteurs du projet Fredoka, SIL Open Font License 1.1
    dictionary: Dictionnaire de Wordless
    dictionaryBy: SCOWL, par Kevin Atkinson et ses contributeurs

  gallery:
    closed: Fermé
    opensOn: S’ouvre le <time>{day}</time>
    loadPack: Charger un pack de puzzles
    removed: Retiré. Pour le retrouver, ouvrez son fichier avec « Charger ».
    search: Chercher un puzzle
    fromDevice: Ouverts depuis cet appareil
    inLibrary: Dans la bibliothèque
    cannotList: Impossible d’afficher les puzzles pour le moment.
    noMore: Il n’y a pas d’autres puzzles.
    noMatch: Aucun puzzle ne correspond à « {search} ».
    none: Il n’y a pas encore de puzzle ici.
    inProgress: En cours
    best: "<bdi>{player}</bdi> : {score}<span> ({division})</span>"
    remove: Retirer de la galerie
    cannotShowScores: Impossible d’afficher ces scores pour le moment.
    noScoresAtLevel: Pas encore de score à ce niveau.
    notOpened: Ouverture impossible
    loadTitle: Charger un puzzle
    fromYourDevice: Depuis votre appareil
    fileName: Nom du fichier
    open: Ouvrir
    opening: Ouverture…
    dropHere: Déposez ici un dossier, un zip ou un .puz avec ses images.
    chooseFolder: Choisir un dossier
    chooseFiles: Choisir des fichiers

  site:
    notSent: L’envoi a échoué
    from: De la part de
    anonymous: Anonyme
    sending: Envoi…
    notDeleted: La suppression a échoué
    deleted: Supprimé
    cannotUndo: Cette action est définitive.
    keep: Garder
    delete: Supprimer
    invitation: Transformez votre photo en puzzle
    pickPuzzle: Choisissez un puzzle et jouez
    invitationNote: Vous recevez un lien à envoyer à vos amis. Le puzzle n’apparaît ici que si vous le publiez.
    uploadsClosed: Les envois sont fermés pour le moment.
    onlyListed: Seuls les puzzles publiés apparaissent ci-dessous. <a>Choisissez lesquels publier.</a>
    upload: Envoyer une image
    search: Chercher parmi ces puzzles
    searching: Recherche des puzzles…
    cannotList: Impossible d’afficher les puzzles pour le moment.
    noMatch: Aucun puzzle ne correspond à « {search} ».
    opensOn: S’ouvre le {day}
    badLink: Ce lien ne fonctionne pas
    ownerOnly: Cette page est réservée au responsable du site. Ouvrez le lien d’administration que <code>puzzle-tools serve</code> affiche au démarrage.
    settings: Réglages
    puzzles: Puzzles
    listingForOwner: Les puzzles publiés apparaissent en page d’accueil. Les autres ne s’ouvrent que par leur lien. Si vous retirez de l’accueil le puzzle d’un visiteur, personne d’autre ne pourra le republier.
    libraryEmpty: La bibliothèque n’a pas encore de puzzle.
    feedback: Avis
    noFeedback: Pas encore d’avis.
    latestComments: Derniers commentaires
    noComments: Pas encore de commentaire.
    latestScores: Derniers scores
    downloadScores: Télécharger tous les scores
    mayUpload: Les visiteurs peuvent envoyer des images
    usage: Les envois, scores et commentaires occupent {used, number} Mo sur {limit, number} Mo.
    stillSignedIn: Votre session est toujours ouverte
    signOut: Se déconnecter de ce navigateur
    deleteComment: Supprimer le commentaire écrit par {author}
    askDeleteComment: Supprimer le commentaire écrit par {author} ?
    noScores: Pas encore de score.
    deleteScore: Supprimer le score obtenu par {author}
    askDeleteScore: Supprimer le score obtenu par {author} ?
    cannotShowList: Impossible d’afficher cette liste pour le moment.
    showOlder: Voir les plus anciens
    visitorsPuzzle: Un puzzle venant de l’appareil du visiteur
    missingPuzzle: Un puzzle dont le fichier manque ou contient des erreurs
    listed: Publié
    listIt: Publier en page d’accueil
    unlistedByOwner: Le responsable a retiré ce puzzle de la page d’accueil.
    editTitled: Modifier « {title} »
    deleteTitled: Supprimer « {title} »
    deletePuzzle: Supprimer le puzzle
    askDeleteTitled: Supprimer « {title} » ?
    deleteWarning: Son lien ne fonctionnera plus, et ses scores et commentaires seront effacés.
    comments: Commentaires
    addComment: Ajouter un commentaire
    post: Publier
    posted: Votre commentaire est publié.
    passItOn: Faites passer
    anyoneCanPlay: Toute personne ayant ce lien peut jouer
    deleteScores: Supprimer des scores
    manage: Gérer le site
    yourPuzzles: Vos puzzles
    faq: FAQ
    faqTitle: Questions et réponses
    feedbackIntro: Une idée, un problème, ou un contenu qui n’a rien à faire ici ? Seul le responsable du site lit votre message.
    yourFeedback: Votre message
    send: Envoyer
    feedbackSent: Merci. Le responsable a reçu votre message.
    listing: Les puzzles publiés apparaissent en page d’accueil. Les autres ne s’ouvrent que par leur lien.
    noneMade: Aucun puzzle n’a encore été créé ici avec ce navigateur.
    accountQuestion: Faut-il un compte ?
    accountAnswer: Non. Tapez le nom de votre choix pour jouer ou commenter. Un seul cookie retient les puzzles créés avec ce navigateur, et rien ne vous piste.
    privacyQuestion: Qui peut voir mon image ?
    privacyAnswer: Toute personne qui a son lien, ainsi que le responsable du site. Le lien est impossible à deviner. Si vous publiez le puzzle, tous les visiteurs le verront en page d’accueil.
    manageQuestion: Comment publier ou supprimer mon puzzle ?
    manageAnswer: Ouvrez-le dans le navigateur qui l’a créé et regardez sous le jeu, ou allez dans « Vos puzzles ». Le supprimer efface aussi ses scores et ses commentaires.
    lostLinkQuestion: J’ai perdu mon lien. Puis-je le retrouver ?
    lostLinkAnswer: « Vos puzzles » contient tous les puzzles créés avec ce navigateur. Si vous l’avez créé sur un autre appareil ou avez effacé vos cookies, demandez au responsable.
    queueQuestion: Pourquoi y a-t-il une file d’attente ?
    queueAnswer: Les images sont découpées par petits groupes, pour que le site reste rapide pour ceux qui jouent. La page indique votre place.
    togetherQuestion: Peut-on faire un puzzle à plusieurs ?
    togetherAnswer: Oui. Ouvrez un puzzle classique, choisissez « Jouer ensemble » et envoyez le lien du salon aux autres.
    rankingQuestion: Pourquoi ma partie n’est-elle pas au classement ?
    rankingAnswer: Le site rejoue chaque partie pour calculer son score et affiche les meilleures de chaque niveau. Une partie gagnée avec de l’aide, comme un indice ou « Résoudre », n’est pas classée.
    offlineQuestion: Puis-je jouer sans Internet ?
    offlineAnswer: Oui. Sur chaque puzzle, « Partager » propose un fichier cadeau qui contient tout le jeu et s’ouvre d’un double-clic. Un iPhone ou un iPad n’en montre qu’un aperçu.
    seeHelp: L’<a>aide</a> explique les jeux.
    writeToOwner: Pour toute autre question, ou pour signaler une image ou un commentaire, <a>écrivez au responsable</a>.
    notChanged: La modification a échoué
    saving: Enregistrement…

  room:
    opening: Ouverture du salon
    cannotOpen: Impossible d’ouvrir ce salon
    notTogether: Ce type de puzzle ne se joue pas à plusieurs.
    here: Présents
    names: Noms
    inviteTitle: Invitez les autres
    inviteNote: Toute personne ayant ce lien peut participer, maintenant ou un autre jour. Gardez-le pour revenir vous aussi.
    link: Lien du salon
    onlyHere: Ce lien ne fonctionne que sur cet ordinateur. Pour les autres, remplacez son début par une adresse du site qui leur est accessible.
    inRoom: Dans ce salon
    toTable: Jouer
    whoJoined: Pièces assemblées par joueur
    joinedEarlier: "{count, plural, one {# autre pièce a été assemblée} other {# autres pièces ont été assemblées}} avant l’ouverture du salon."
    you: (vous)
    away: (hors ligne)
    player: Joueur
    joins: Assemblages
    joinCount: "{count, number} <span>{count, plural, one {pièce} other {pièces}}</span>"
    notOnSite: "Vous avez ouvert ce puzzle depuis votre appareil : le site ne l’a pas, et les autres ne le verraient pas. Créez ici un puzzle avec cette image, puis jouez-y ensemble."
    notOpened: Le salon n’a pas pu être ouvert
    intro: Ouvrez un salon, envoyez son lien aux autres, et jouez tous à la même table. Votre propre partie reste intacte.
    startFrom: Point de départ
    thisTable: Cette table <small>telle quelle</small>
    freshScatter: De zéro <small>toutes les pièces libres</small>
    openingRoom: Ouverture…
    open: Ouvrir un salon
    joinRoom: Rejoindre le salon
    joinTitle: Rejoindre ce puzzle
    join: Rejoindre
    others: "{count, number} autres"
    pieces: "{pieces, number} pièces"
    hereNow: "En ce moment : {names}"
    nobody: Personne d’autre n’est encore là.
    invite: Inviter
    joiningTitle: Entrée dans le salon
    seePuzzles: Voir les puzzles
    joinAgain: Rejoindre à nouveau
    reconnecting: Connexion perdue. Reconnexion…
    joining: Entrée dans le salon…
    stalled: En attente du réseau… Votre dernier coup n’est pas encore arrivé au salon.
    movesLost: "Vos derniers coups ont été perdus avec la connexion : ces pièces sont revenues en arrière."
    undidTidy: "{name} a annulé le rangement."
    tidied: "{name} a rangé les pièces libres. « Annuler » les remet en place."
    arrived: "{name} est là."
    left: "{name} a quitté le salon."

  words:
    foundEvery: Vous avez trouvé tous les mots !
    clockStopped: Le chrono est arrêté. Continuez pour marquer plus de points, ou arrêtez-vous là.
    keepPlaying: Continuer à jouer
    end: Terminer sur ce score
    doubled: Mot vedette ×2
    foundIt: Trouvé !
    levelBanner: Niveau {level}
    clockRuns: Le chrono tourne
    clockSpeedsUp: Le chrono accélère
    newLetters: Autres lettres
    lettersAreNew: Nouvelles lettres
    noWordsLeft: Il ne restait plus de mots
    toFind: À trouver
    score: Score
    tenSeconds: Plus que dix secondes.
    stopClock: Arrêter le chrono
    playWord: "Jouer {word} : c’est un mot, {points, plural, one {# point} other {# points}}"
    clearWord: "{verdict, select, beginning {Effacer {word} : c’est le début d’un mot} none {Effacer {word} : aucun mot ne commence ainsi} other {Effacer {word} : absent de la grille}}"
    prompt: Glissez, touchez ou tapez
    result: <strong>{points, plural, one {# point} other {# points}}</strong> en {words, plural, one {# mot} other {# mots}}.
    resultAtLevel: <strong>{points, plural, one {# point} other {# points}}</strong> en {words, plural, one {# mot} other {# mots}}, au niveau {level}.
    foundOfList: "Mots de la liste trouvés : {found} sur {words, number}."
    bestPlayed: Meilleurs mots
    bestMissed: Mots manqués
    searchWord: Mot vedette
    showsAt: visible à {points} points
    find: Trouvez
    tile: "{letter}, {points, plural, one {# point} other {# points}}, colonne {column}, ligne {row}"
    hiddenTile: Cachée, colonne {column}, ligne {row}
    letters: Lettres
    keys: Tapez un mot puis Entrée, ou déplacez-vous avec les flèches et choisissez les tuiles avec Espace. Le point d’interrogation lit le score, le chrono et le mot vedette. Échap efface ou met en pause.
    paused: En pause
    level: Niveau
    clockStartsAt: Chrono dès
    nextLevelAt: Niv. suivant à
    found: Trouvés
    words: Mots
    resume: Reprendre
    pause: Pause
    playAgain: Rejouer
    everyWordFound: Tous les mots sont trouvés !
    timeIsUp: Temps écoulé !
    gameOver: Partie terminée
    introJoin: "Reliez des lettres voisines pour former des mots : glissez, touchez ou tapez."
    introUntimed: Il n’y a pas de chrono. La partie se termine quand vous avez trouvé tous les mots de la liste.
    introLonger: Les mots longs rapportent bien plus, et chaque point ajoute une seconde.
    introClock: Prenez votre temps au début. Le chrono démarre à 30 points.
    introListOnly: Seuls les mots de la liste comptent.
    introOwnWords: Ce puzzle a ses propres mots, et il y en a toujours un dans la grille.
    introSameLetters: Tout le monde commence avec les mêmes lettres.
    notOnBoard: Absent de la grille
    tooShort: Trop court
    notInList: Absent de la liste
    sayScore: "Score : {score}."
    sayScoreAndClock: "Score : {score}. Il reste {seconds, plural, one {# seconde} other {# secondes}}."
    saySearchWord: "Mot vedette : {word}, {letters}."
    sayFind: "Trouvez : {word}."
    sayWord: "{letters} : c’est un mot, {points, plural, one {# point} other {# points}}."
    sayNoWord: "{verdict, select, beginning {{letters} : c’est le début d’un mot.} none {{letters} : aucun mot ne commence ainsi.} other {{letters} : absent de la grille.}}"
    sayTouching: "Lettres voisines : {letters}."
    sayPlayed: "{word}, {points, plural, one {# point} other {# points}}."
    sayWasSearchWord: C’était le mot vedette.
    sayLevel: Niveau {level}.
    sayNewLetters: Nouvelles lettres.

  wordsHelp:
    goal: Reliez des tuiles voisines pour former des mots d’au moins trois lettres, sans utiliser deux fois la même tuile. Un mot faux ne coûte rien, et <strong>Autres lettres</strong> non plus.
    drag: <strong>Glissez</strong> sur les tuiles, puis relâchez. Revenez en arrière pour retirer une lettre.
    tap: <strong>Touchez</strong> chaque tuile, puis à nouveau la dernière.
    type: <strong>Tapez</strong> le mot, puis <kbd>Entrée</kbd>. Ou déplacez-vous avec les flèches et choisissez avec <kbd>Espace</kbd>. <kbd>Échap</kbd> efface le mot, puis met en pause. Avec un lecteur d’écran, <kbd>?</kbd> lit le score, le chrono et le mot vedette.
    colours: Les tuiles jaunes et rondes sont le début d’un mot. Les vertes, avec une coche et des points au-dessus de la grille, forment un mot. Les rouges et carrées, avec une croix, ne mènent à aucun mot.
    scoring: "À partir de la quatrième, chaque lettre multiplie le score : en anglais, CAT vaut 5, STATION 25 et RELATIONS 60."
    searchWord: Le <strong>mot vedette</strong> est le meilleur mot de la grille et compte double. Il s’affiche à partir de 15 points.
    clock: Chaque point ajoute une seconde au chrono. Il démarre à 30 points et accélère à 100, 200, 300… À zéro, la partie s’arrête.
    untimed: Un puzzle sans chrono se termine quand tous ses mots sont trouvés.
    sources: Les mots anglais, des États-Unis et du Canada, viennent de SCOWL, de Kevin Atkinson et d’autres. Les mots espagnols et français viennent des listes de Letterpress.

  make:
    wordsLanguage: Langue des mots
    noDictionary: "Il n’y a pas de dictionnaire pour cette langue : seuls vos mots comptent."
    wordsTaken: Mots retenus
    noWords: Pas encore de mots
    words: "{count, plural, one {# mot} other {# mots}} : {words}"
    moreWarnings: Et {count, number} de plus.
    myWords: Mes mots
    badList: Cette liste est inutilisable
    keepOneWord: Gardez au moins un mot, ou créez un nouveau puzzle sans liste.
    wordsFrom: Mots de <strong>{file}</strong>
    remove: Retirer
    ownWords: Vos propres mots
    exampleWords: comète, planète, fusée
    ownWordsNote: Facultatif. Un par ligne ou séparés par des virgules. Ils apparaissent dans la grille au fil de la partie.
    chooseList: Choisir une liste de mots
    takeFrom: Où prendre les mots
    anyColumn: Détection automatique
    column: Colonne {column}
    columns: Colonnes
    rows: Lignes
    untimed: Sans chrono
    untimedNote: Un jeu calme pour les plus jeunes. Il se termine quand vos mots sont trouvés.
    sameLetters: Les mêmes lettres pour tous
    sameLettersNote: Un concours équitable pour la classe ou la famille.
    grid: Grille
    gridReading: "{side}×{side}, {tiles} tuiles"
    wholePicture: Garder l’image entière
    wholePictureNote: Des bords blancs la rendent carrée.
    classic: Format classique
    classicNote: S’ouvre aussi dans le jeu Python d’origine. Tuiles plus petites, 4×4 au plus, et sans les options de cadeau.
    level: Niveau
    noLevel: Aucun (Facile pour un cadeau)
    giftLanguage: Langue du cadeau
    saved: Enregistré
    notSaved: Les modifications n’ont pas pu être enregistrées
    editTitled: Modifier « {title} »
    anotherGame: Si cela en fait un autre jeu, il aura un nouveau classement.
    sendingShare: Envoi… {percent} %
    saving: Enregistrement…
    save: Enregistrer
    cancel: Annuler
    notDeleted: La suppression a échoué
    deleted: Supprimé
    deletePuzzle: Supprimer le puzzle
    askDelete: Supprimer « {title} » ?
    keep: Garder
    delete: Supprimer
    deletingOnSite: Son lien ne fonctionnera plus, et ses scores et commentaires seront effacés. Cette action est définitive.
    deletingAtHome: Il quitte la bibliothèque. Dans un terminal, « puzzle-tools remove --undo » le rétablit.
    deletingInBrowser: Il sera effacé de ce navigateur. Cette action est définitive.
    notEditable: Ce puzzle ne peut pas être modifié ici
    onlyMaker: Seule la personne qui a créé un puzzle peut le modifier, depuis le même navigateur.
    playIt: Jouer
    seePuzzles: Voir les puzzles
    changesSaved: Vos modifications sont enregistrées
    sending: Envoi en cours
    notMade: Le puzzle n’a pas pu être créé
    listIt: Publier en page d’accueil
    listItNote: Sinon, seuls ceux qui ont son lien et le responsable du site peuvent le voir.
    submit: Créer le puzzle
    kind: Type de puzzle
    title: Titre
    exampleTitle: Un été au lac
    from: De la part de
    message: Message pour la fin
    exampleMessage: Joyeux anniversaire, Mamie !
    roomLeft: Encore {left, plural, one {# caractère} other {# caractères}}.
    messageNote: Facultatif. Il reste caché jusqu’à la fin.
    openingStep: Ouverture du fichier…
    makingStep: Découpage…
    checkingStep: Vérification du puzzle…
    keepingStep: Ajout à votre galerie…
    privacy: Votre image ou votre liste ne quitte jamais cet appareil. Le puzzle est créé sur place, sans le lieu de la photo ni d’autres données cachées.
    progress: Progression
    inGallery: Il est dans votre galerie, dans ce navigateur seulement. Pour l’offrir, envoyez le fichier cadeau.
    notKept: Ce puzzle n’est pas conservé, car le stockage du navigateur est plein ou bloqué. Téléchargez-le avant de fermer la page.
    making: Création de votre puzzle
    placeKept: Vous gardez votre place, même si vous rechargez la page.
    stillTrying: Le serveur ne répond pas. Nouvel essai…
    nearlyThere: Presque fini…
    next: C’est bientôt à vous.
    place: Vous êtes numéro {place} dans la file.
    ready: Votre puzzle est prêt
    link: Lien à garder et à partager
    isListed: Il est aussi en page d’accueil.
    isUnlisted: "Il n’est pas publié : il faut ce lien pour le trouver."
    mayChange: Depuis ce navigateur, vous pouvez changer ce réglage ou supprimer le puzzle sur sa page.
    anotherVersion: Créer une autre version
    another: En créer un autre
    warnings: Avertissements
    worthKnowing: Bon à savoir
    more: "{count, number} de plus"
    cropped: Image recadrée
    dragSquare: Faites glisser le carré pour le déplacer, ou un coin pour le redimensionner.
    dragCorner: Faites glisser un coin pour recadrer l’image.
    cropSize: Taille du cadre
    percent: "{percent} %"
    autoCropNote: Garde le sujet et écarte les zones unies
    noCrop: Aucun cadrage trouvé
    autoCrop: Cadrage auto
    crop: Cadrage
    cropKeys: Les flèches déplacent le cadre. Plus et moins changent sa taille.
    shapeKeys: Maj avec une flèche change sa forme.
    squareAt: À {left} % de la gauche et {top} % du haut, taille {size} %
    frameAt: À {left} % de la gauche et {top} % du haut, largeur {width} %, hauteur {height} %
    defaultTitle: Un puzzle pour toi
    currentPicture: Le puzzle actuel
    chooseAgain: Pour recadrer l’image, choisissez-la à nouveau. C’est aussi nécessaire pour certaines autres modifications.
    anotherPicture: Choisir une autre image
    choosePicture: Choisir une image
    openingFile: Ouverture de {file}…
    orDrop: ou déposez-la ou collez-la ici
    previewOf: Aperçu de {file}
    mystery: Mystère
    mysteryNote: L’image reste cachée tant que le puzzle n’est pas résolu.
    fileReady: "{file} est prêt"
    badPicture: Cette image est inutilisable
    stillOpening: L’image est en cours d’ouverture. Réessayez dans un instant.
    pictureFirst: Choisissez d’abord une image.
    classicCut: Classique
    hexagons: Hexagones
    irregular: Irrégulière
    about: Environ {count}
    piecesIn: "{count}, en {columns}×{rows}"
    pieces: Pièces
    cut: Découpe
    rotation: Rotation
    rotationNote: Les pièces sont tournées au départ.

  print:
    letterPaper: Lettre US
    easy: "Facile : horizontal et vertical"
    medium: "Moyen : aussi en diagonale"
    hard: "Difficile : aussi à l’envers"
    title: Imprimer
    failed: L’impression a échoué
    paper: Papier
    widthInCm: Largeur en cm
    widthInInches: Largeur en pouces
    onePage: Une page
    wordSearch: Mots mêlés
    download: Télécharger le PDF
    actualSize: Imprimez à 100 %, sans « ajuster à la page ».

  ending:
    result: Résultat
    continue: Continuer
    saveScore: Enregistrer
    place: "{place, plural, one {1re place} other {#e place}} au classement !"
    noPlace: Pas dans les {size} premiers cette fois-ci.
    waiting: Votre score sera envoyé dès que le serveur pourra le recevoir. Si vous fermez cette page, il partira à votre prochaine visite.
    waitingUnstored: Votre score sera envoyé dès que le serveur pourra le recevoir. Gardez cette page ouverte d’ici là.
    saved: Votre score est enregistré.
    unstored: Votre score sera perdu à la fermeture de cette page.
    saving: Enregistrement du score…

  casual:
    cannotOpen: Impossible d’ouvrir ce puzzle
    result: Résultat
    playAgain: Rejouer
    youDidIt: Bravo, c’est gagné !
    howToPlay: Comment jouer
    saved: "Chaque coup est enregistré dans ce navigateur : vous pouvez faire une pause et revenir."
    openingStep: Début
    puzzleStep: Puzzle
    endingStep: Fin
    from: Offert par <bdi>{author}</bdi>
    unwrapping: Déballage…
    open: Ouvrir
    carryOn: Continuer
    seeAgain: Le revoir
    preview: Aperçu
    closePreview: Fermer l’aperçu
    morePuzzles: Autres puzzles

  slider:
    board: Plateau de {side} sur {side}
    blank: Case vide, ligne {row}, colonne {column}
    tile: Tuile {tile}, ligne {row}, colonne {column}{isHome, select, true {, à sa place} other {}}{way, select, U {, glisse vers le haut} L {, glisse vers la gauche} D {, glisse vers le bas} R {, glisse vers la droite} other {}}{isHinted, select, true {, conseillée} other {}}
    slid: Tuile {tile} glissée vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}.
    blankAt: Case vide ligne {row}, colonne {column}.
    movesLeft: Il reste {moves, plural, one {# coup} other {# coups}}.
    badLimit: La limite doit être un nombre entier de {least} à {most}.
    moveLimit: Limite de coups
    noLimit: Sans limite
    speedNote: "En Vitesse, pas de limite : tout est mélangé, et seul le temps compte."
    limitRange: De {least} à {most}.
    shuffleNote: « Sans limite » ajoute le mélange total.
    levelLegend: Niveau <small>(idéal = minimum de coups)</small>
    parOf: idéal {par}
    everyTile: toutes les tuiles
    speed: Vitesse
    byTheClock: au chrono
    wasReset: "L’image a été remise en ordre : cette partie n’est plus classée."
    sayReset: L’image est en ordre, mais il faut un coup pour gagner. Cette partie n’est pas classée.
    cancel: Annuler
    hint: Indice
    numbers: Numéros
    reset: Résoudre
    askReset: Résoudre cette partie ?
    resetGame: Résoudre la partie
    resetNote: Chaque tuile ira à sa place, et la partie ne sera plus classée.
    moves: Coups
    limit: Limite
    none: Aucune
    par: Idéal
    toGo: Reste
    toBeat: À battre
    ranked: Classée
    no: Non
    won: Gagné !
    lost: Coups épuisés
    retry: Réessayer
    cannotWin: "Impossible de gagner : il faut encore au moins {needed} coups, et la limite en laisse {left}."
    hintsCannotWin: "Les indices ne suffiront pas : leur chemin prend {needed} coups, et la limite en laisse {left}."
    noHint: Aucun indice trouvé
    sayHint: "Indice : glissez la tuile {tile} vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}."
    movesToGo: Encore {moves, plural, one {# coup} other {# coups}}.
    atMostToGo: Encore {moves, plural, one {# coup} other {# coups}} au plus.

  sliderReview:
    badChallenge: Impossible de jouer ce défi
    challenged: "On vous défie de battre <strong>{result}</strong> sur le même mélange : {level}, limite de {limit} coups."
    challengedWithoutLimit: "On vous défie de battre <strong>{result}</strong> sur le même mélange : {level}, sans limite."
    pause: Pause
    resume: Reprendre
    progress: "{title} : {step} sur {steps}"
    slideStep: "{step} : tuile {tile} vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}"
    resetStep: "{step} : remise en ordre"
    dealStep: "{step} : le mélange"
    optimal: Solution optimale
    solution: Une solution, non optimale
    yourMoves: Vos coups
    challengeFriend: Lancer un défi
    challengeLink: Lien du défi
    challengeNote: "Ce lien ouvre le même mélange, avec votre résultat à battre : {result}."
    onlyHere: "Cette page vient de votre ordinateur : le lien ne fonctionne que sur celui-ci. Exportez-la en site web pour défier d’autres joueurs."
    undone: "Annulé : tuile {tile} glissée vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}."
    undo: Annuler
    undoMove: Annuler le coup
    unranked: "{reason, select, hint {Une partie avec indice n’est pas classée et ne peut pas servir de défi.} reset {Une partie avec « Résoudre » n’est pas classée et ne peut pas servir de défi.} undo {Une partie avec un coup annulé n’est pas classée et ne peut pas servir de défi.} retry {Un nouvel essai n’est pas classé et ne peut pas servir de défi.} other {Un défi n’est pas classé.}}"
    lost: "Perdu pour cette fois : les {moves} coups sont joués."
    hints: Vous avez utilisé {hints, plural, one {# indice} other {# indices}}.
    solved: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}.
    solvedOverPar: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}, soit {over} de plus que l’idéal.
    solvedAtPar: "Résolu en {time} et {moves, plural, one {# coup} other {# coups}} : c’est l’idéal."
    solvedPerfectly: "Résolu en {time} et {moves, plural, one {# coup} other {# coups}} : c’est l’idéal, une partie parfaite !"
    resetDoesNotCount: Une partie avec « Résoudre » ne compte pas pour le défi ({target}).
    hintDoesNotCount: Une partie avec indice ne compte pas pour le défi ({target}).
    undoDoesNotCount: Une partie avec un coup annulé ne compte pas pour le défi ({target}).
    beatOnRetry: Après un nouvel essai, vous avez gagné le défi ({target}).
    beat: Vous avez gagné le défi ({target}).
    tiedOnRetry: Après un nouvel essai, vous avez égalé le défi ({target}).
    tied: Vous avez égalé le défi ({target}).
    notBeaten: Vous n’avez pas gagné le défi ({target}).

  sliderHelp:
    goal: Faites glisser les tuiles pour reconstituer l’image avant d’avoir épuisé vos coups.
    sliding: "Cliquez sur une tuile voisine de la case vide, ou touchez-la, pour la faire glisser. Un balayage ou une flèche pousse une tuile dans ce sens : <kbd>←</kbd> pousse vers la gauche la tuile située à droite de la case vide."
    screenReader: Avec un lecteur d’écran, chaque case est un bouton qui nomme sa tuile. La tuile 1 va en haut à gauche, et les autres suivent ligne par ligne. <kbd>Tab</kbd> mène aux tuiles qui peuvent bouger.
    par: "L’<strong>idéal</strong> est le nombre minimal de coups pour gagner. Tous les mélanges d’un niveau ont le même idéal, et chaque niveau a son classement : d’abord au nombre de coups, puis au temps."
    numbers: <strong>Numéros</strong> montre où va chaque tuile, sans pénalité.
    aids: <strong>Indice</strong> signale la prochaine tuile à déplacer. <strong>Résoudre</strong> remet l’image en ordre ; déplacez une tuile et remettez-la pour finir. Une partie avec l’un ou l’autre n’est pas classée, pas plus qu’un nouvel essai ou un défi. Dans ces parties, <strong>Annuler</strong> ou <kbd>U</kbd> reprend un coup.
    speed: "<strong>Vitesse</strong>, dans « Nouvelle partie », est une course sur un mélange total. Un clic fait glisser toute une ligne ou une colonne, le chrono part à votre premier coup et <kbd>Espace</kbd> remélange. Une moyenne écarte le meilleur et le pire temps. Un mélange commencé puis abandonné compte comme DNF : non terminé."
    stuck: "Vous bloquez ? Terminez la ligne du haut, puis la colonne de gauche, et n’y touchez plus. Les deux dernières tuiles d’une ligne se placent ensemble : mettez l’avant-dernière dans le coin et la dernière en dessous, puis faites-les tourner."

  speed:
    byFringe: Par couche
    byRow: Par ligne
    picture: Image
    optionsTitle: Options du mode Vitesse
    colours: Couleurs des tuiles
    hover: Glisser au survol
    hoverNote: "Pointez la case vide : elle suit votre souris ou votre doigt."
    keys: Les touches déplacent la case vide
    keysNote: Sinon, une touche déplace une tuile. Utilisez les flèches, ZQSD (WASD en QWERTY) ou IJKL.
    clear: Effacer vos temps
    askClear: Effacer vos temps ?
    clearTimes: Effacer les temps
    clearNote: Vos moyennes et vos records pour cette taille de plateau seront perdus. Le classement reste.
    nextDeal: Remélanger <kbd>Espace</kbd>
    options: Options
    newBest: Record !
    rate: Tuiles/s
    unfinished: DNF
    averageOf5: Moyenne sur 5
    averageOf12: Moyenne sur 12
    tilesASecond: Tuiles par seconde
    yourTimes: Vos temps
    solvedCount: "{solved, plural, one {# résolu} other {# résolus}}"
    latest: Dernier
    best: Record
    latestTimes: Derniers temps, du plus récent au plus ancien
    solved: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}.
    shuffled: C’est mélangé. Le chrono part à votre premier coup.

  jigsaw:
    complete: Toutes les pièces sont en place !
    result: "{pieces, number} pièces en {time}."
    resume: Reprendre
    pause: Pause
    finished: Le puzzle terminé
    noPicture: L’image n’a pas pu être chargée.
    cutting: Découpe des pièces…
    done: Terminé
    progress: Fait
    percent: "{percent} %"
    toJoin: Reste
    table: Table
    tidyByColour: Ranger par couleur
    openTrays: Plateaux…
    surface: Surface
    finish: "{finish, select, Felt {Feutre} Slate {Ardoise} Night {Nuit} Wine {Bordeaux} Oak {Chêne} other {Lin}}"
    guide: Modèle en transparence sous les pièces
    sound: Petit clic quand les pièces s’emboîtent
    tools: Outils de la table
    edges: Bords
    edgesHint: N’afficher que les pièces du bord (E)
    picture: Image
    pictureHint: Afficher l’image (P)
    select: Choisir
    selectHint: Choisir plusieurs pièces (Maj)
    tidy: Ranger
    tidyHint: Étaler les pièces libres (T)
    undo: Annuler
    undoHint: Annuler le dernier rangement (U)
    zoomIn: Zoom +
    zoomInHint: Zoomer (+)
    zoomOut: Zoom −
    zoomOutHint: Dézoomer (-)
    fit: Cadrer
    fitHint: Afficher toutes les pièces (F)
    expand: Agrandir
    expandHint: Donner toute la fenêtre à la table (Échap pour sortir)
    tableHint: Plateaux, tri par couleur, surface et son
    tableLabel: Table de puzzle
    keys: Les <kbd>flèches</kbd> ou <kbd>N</kbd> choisissent une pièce, puis la déplacent. <kbd>Entrée</kbd> la prend et la pose.
    turnKey: <kbd>R</kbd> la tourne.
    paused: En pause
    backToTable: Retour à la table
    tidyUndone: Les pièces sont revenues à leur place d’avant le rangement.
    tidied: Les pièces libres sont étalées autour de la zone de travail.
    colour: "{hue, select, red {rouge} orange {orange} brown {marron} yellow {jaune} green {vert} turquoise {turquoise} blue {bleu} purple {violet} pink {rose} black {noir} white {blanc} other {gris}}{shade, select, dark { foncé} light { clair} other {}}"
    side: "{shape, select, flat {côté plat} tab {tenon} other {creux}} {direction, select, 0 {en haut} 1 {en haut à droite} 2 {à droite} 3 {en bas à droite} 4 {en bas} 5 {en bas à gauche} 6 {à gauche} other {en haut à gauche}}"
    piece: "{flats, select, 0 {Pièce intérieure} 1 {Pièce de bord} other {Pièce de coin}}{group, plural, =1 {} other {, dans un groupe de #}}, couleur {colour}{isMarked, select, true {, marquée} other {}} : {sides}"
    beside: "C’est {direction, select, 0 {au-dessus} 1 {en haut à droite} 2 {à droite} 3 {en bas à droite} 4 {en dessous} 5 {en bas à gauche} 6 {à gauche} other {en haut à gauche}} de cette pièce : {piece}"
    putDown: Pièce posée. Elle ne s’emboîte pas.
    pickedUp: Pièce en main. N pour essayer un emplacement, Entrée pour la poser.
    cannotPickUp: Impossible de prendre cette pièce pour le moment.
    noTurning: Les pièces ne tournent pas dans cette partie.
    turned: Tournée. {piece}
    noPlace: Il n’y a pas encore d’emplacement où l’essayer.
    place: Emplacement {place} sur {places}. {description}
    noPieceButTray: Pas de pièce de ce côté. Tab mène aux pièces du plateau.
    noPiece: Pas de pièce de ce côté.
    putBack: Pièce reposée.
    nothingSelected: Aucune pièce choisie.
    edgesSwitched: "{isOn, select, true {Seuls les bords sont affichés.} other {Toutes les pièces sont affichées.}}"
    guideSwitched: "{isOn, select, true {Modèle affiché.} other {Modèle masqué.}}"
    pictureSwitched: "{isOn, select, true {Image affichée.} other {Image masquée.}}"
    pieces: Pièces
    asMade: "{count, number} (d’origine)"
    blurry: "L’image est petite pour autant de pièces : elles seront floues."
    rotation: "Rotation : pièces tournées au départ"
    selectedCount: "{count, plural, one {# choisie} other {# choisies}}"
    markedCount: "{count, plural, one {# marquée} other {# marquées}}"
    moveTo: Déplacer…
    clear: Tout désélectionner
    sayColour: "Couleur : {colour}."
    pickerHint: Choisissez un endroit pour marquer les pièces de sa couleur
    picker: Marquer les pièces d’une couleur. Les flèches choisissent un endroit de l’image.
    traysUnsorted: Les plateaux sont comme avant le rangement.
    noTidy: Aucun rangement à annuler.
    sayMarked: "Couleur : {colour}. Pièces libres marquées : {count}."
    traysSorted: Les pièces des plateaux sont triées.
    nothingToTidy: Il n’y a pas de pièce libre à ranger.
    wentBack: La pièce est retournée sur la table.
    joined: "Emboîtée : {together} pièces assemblées sur {pieces}."
    roomSilent: Rien n’a bougé, car le salon ne répond pas.
    saySelected: "{count, plural, one {# pièce choisie} other {# pièces choisies}}."
    trays: Plateaux
    traysNote: Faites glisser des pièces libres sur un plateau pour les mettre de côté. Si vous retirez un plateau, ses pièces retournent sur la table.
    traysInRoom: Personne d’autre ne voit vos plateaux, et les autres peuvent toujours prendre ces pièces.
    trayName: Nom du plateau {tray}
    tray: Plateau {tray}
    emptyTray: Vider {tray} sur la table
    empty: Vider
    removeTray: Retirer {tray}
    newTray: Nouveau plateau
    movePieces: Déplacer les pièces
    ontoTable: Sur la table
    dragUp: Faites glisser une pièce vers la table.
    showMore: Agrandir le plateau
    dropHere: Déposez des pièces ici.
    noEdges: Pas de pièce de bord ici.
    noSuchTray: Ce plateau n’existe pas.
    chooseFirst: Choisissez d’abord une pièce.
    onlyLoose: Seules les pièces libres vont sur un plateau.
    stowed: "Ajout à {tray}. Pièces sur ce plateau : {count}."
    unstowed: "Pièces posées sur la table : {count}."
    onTable: La pièce est sur la table.

  jigsawHelp:
    goal: "Faites glisser une pièce près de sa voisine : elles s’emboîtent. Assemblez-les toutes, n’importe où sur la table."
    moving: Faites glisser la table pour la déplacer. Zoomez à la molette ou en pinçant. <strong>Cadrer</strong> réaffiche toutes les pièces.
    turning: Avec la rotation, cliquez sur une pièce ou touchez-la pour la tourner. Un clic droit tourne celle que vous déplacez.
    selecting: Pour en déplacer plusieurs, maintenez <kbd>Maj</kbd> ou activez <strong>Choisir</strong>, puis cliquez sur les pièces ou tracez un cadre autour.
    tools: <strong>Bords</strong> masque les pièces intérieures libres. <strong>Ranger</strong> étale les pièces libres, ou seulement celles choisies, et <strong>Annuler</strong> les remet en place. <strong>Table</strong> range par couleur, crée des plateaux, change la surface et affiche un modèle en transparence.
    trays: "Faites glisser des pièces libres sur un plateau pour les mettre de côté, puis vers le haut pour les jouer. Sur un téléphone, elles commencent sur un plateau : faites-le défiler pour en voir plus."
    marking: Ouvrez <strong>Image</strong> et choisissez un endroit pour marquer les pièces libres de cette couleur.
    keyboard: Au clavier, sur la table
    choosingKeys: Les <kbd>flèches</kbd> ou <kbd>N</kbd> choisissent une pièce, et un lecteur d’écran dit sa couleur et ses côtés. <kbd>Entrée</kbd> la prend.
    carryingKeys: Les <kbd>flèches</kbd> la déplacent, plus loin avec <kbd>Maj</kbd>. <kbd>N</kbd> l’amène au prochain endroit où sa forme pourrait aller. <kbd>Entrée</kbd> la pose et <kbd>Échap</kbd> la remet en place.
    toolKeys: <kbd>R</kbd> tourne, <kbd>S</kbd> sélectionne, <kbd>T</kbd> range et <kbd>U</kbd> annule le rangement. <kbd>E</kbd>, <kbd>P</kbd> et <kbd>G</kbd> activent les bords, l’image et le modèle.
    trayKeys: <kbd>C</kbd> range par couleur. <kbd>1</kbd> à <kbd>9</kbd> mettent une pièce ou la sélection sur ce plateau, et le premier numéro libre en crée un. <kbd>Tab</kbd> mène au plateau, où <kbd>Entrée</kbd> sort une pièce et <kbd>0</kbd> envoie la sélection sur la table.
    viewKeys: <kbd>+</kbd> et <kbd>-</kbd> zooment, <kbd>F</kbd> affiche tout et, les mains vides, <kbd>Maj</kbd> + <kbd>flèches</kbd> déplacent la table.

phrases:
  names:
    slider: Taquin
    jigsaw: Puzzle classique
    pieces: "{count, number} pièces"
    piecesWithRotation: "{count, number} pièces, avec rotation"
    letters: "{size} lettres"
    untimed: Sans chrono
    againstTheClock: Contre la montre
    warmUp: Échauffement
    easy: Facile
    medium: Moyen
    hard: Difficile
    expert: Expert
    shuffle: Mélange total
    withPar: "{phrase} · idéal {par}"
    speed: Vitesse

  problems:
    partMissing: "Un élément du jeu ne s’est pas chargé. Vérifiez la connexion et rechargez la page : votre partie est enregistrée."
    pictureMissingReload: Une image ne s’est pas chargée. Vérifiez la connexion et rechargez la page.
    pictureMissingOffline: "Une image ne s’est pas chargée. Vous êtes peut-être hors ligne, ou le site a été mis à jour : rechargez la page."
    fileMissing: "{file} ne s’est pas chargé. Vérifiez la connexion et rechargez la page."
    noSuchPuzzle: Il n’y a pas de puzzle nommé « {name} » ici.
    damagedCopy: Cette copie du puzzle est abîmée. Demandez-en une autre à la personne qui l’a envoyée.
    doorClosed: Ce puzzle s’ouvre le {day}. Revenez ce jour-là !
    kindMissing: Ce fichier cadeau ne sait pas ouvrir ce type de puzzle. Ouvrez-le avec puzzle-tools play.
    notRanked: Cette partie ne peut pas être classée ({reason}).
    storageFull: "Le stockage du navigateur est plein : votre progression sera perdue à la fermeture de la page. Libérez de la place pour la garder."
    storageBlocked: "Le stockage du navigateur est bloqué : votre progression sera perdue à la fermeture de la page. Autorisez les données de ce site pour la garder."
    storeDamaged: Une partie des données du navigateur ({store}) est illisible et a été mise de côté.
    storeNewer: Une partie des données du navigateur ({store}) vient d’un puzzle-tools plus récent. Elle reste intacte, et ses modifications ne sont pas gardées.
    notShared: Cet appareil n’a pas pu partager le fichier. Téléchargez-le plutôt.
    hasErrors: Contient des erreurs
    noPuzFile: Aucun fichier .puz là-dedans. Choisissez un dossier ou un zip qui en contient un, ou un .puz avec ses images.
    chooseBoth: "{problem} Choisissez le dossier qui contient à la fois le puzzle et son dossier Images."
    tooManyPuzzles: Votre sélection contient plus de {limit, number} puzzles. Ouvrez-en seulement une partie.
    tooManyFiles: Votre sélection contient plus de {limit, number} fichiers. Ouvrez-en seulement une partie.
    tooManyInZip: "{file} contient plus de {limit, number} fichiers. Ouvrez-en seulement une partie."
    tooManyDropped: Il y a là plus de {limit, number} fichiers. Déposez seulement le dossier du puzzle, avec son dossier Images.
    noCopy: Ce puzzle venait d’un fichier, et ce navigateur n’en a pas de copie. Rouvrez le fichier avec « Charger ».
    zipTooLarge: "{file} contient plus de {limit, number} Go. Décompressez-le et choisissez le dossier du puzzle."
    zipDamaged: "{file} est abîmé, incomplet ou n’est pas un zip. Téléchargez-le ou copiez-le à nouveau."
    notInBrowser: "Ce navigateur n’a pas ce puzzle. Un puzzle créé ici reste dans le navigateur qui l’a créé : demandez le fichier cadeau à son auteur."
    challengeDamaged: Le lien est abîmé ou tronqué, ou il concerne un autre puzzle. Redemandez-le, ou jouez un nouveau mélange.
    challengeReplaced: L’image de ce puzzle a changé depuis le défi. Demandez un nouveau lien, ou jouez un nouveau mélange.
    solverMissing: Le solveur n’a pas pu être chargé. Vérifiez la connexion et réessayez.
    solverFailed: Le solveur a échoué ({cause}). Vérifiez la connexion et réessayez.
    tileMissing: La tuile {file} n’a pas pu être chargée. Rechargez la page pour réessayer.
    linkNewer: Ce lien vient d’un puzzle-tools plus récent. Rechargez la page, ou demandez au responsable de mettre le site à jour.
    linkDamaged: Ce lien est abîmé ou tronqué. Demandez qu’on vous le renvoie.
    jigsawPictureMissing: L’image {file} n’a pas pu être chargée. Rechargez la page, ou recréez le puzzle.

  refusals:
    serverAway: Le serveur ne répond pas. Vérifiez qu’il est lancé et que vous êtes en ligne.
    serverError: Le serveur a répondu par l’erreur {status}.
    downloadCutOff: Le fichier est arrivé incomplet. Vérifiez la connexion et réessayez.
    strangeAnswer: La réponse ne vient pas de ce site. Vérifiez la connexion et réessayez.
    noSuchFile: Il n’y a pas de fichier de puzzle « {name} » dans cette bibliothèque. Vérifiez l’orthographe.
    sampleStays: Un exemple ne peut pas être supprimé. Les exemples disparaissent dès que vous avez votre propre puzzle.
    notYoursToManage: Seul le responsable du site, ou le navigateur qui a créé ce puzzle, peut le modifier.
    notYoursToEdit: Seul le propriétaire de ce puzzle, ou le navigateur qui l’a créé, peut le modifier.
    unlisted: Le responsable du site a retiré ce puzzle de la page d’accueil, et lui seul peut le republier.
    noSuchPuzzle: Ce puzzle n’existe pas sur ce site. Le lien est peut-être tronqué, ou le puzzle supprimé.
    emptyComment: Il n’y a rien à envoyer. Écrivez d’abord quelques mots.
    logIsFull: Le journal des erreurs du site est trop long pour accepter d’autres signalements.
    diskFull: Le disque du serveur est plein. Son responsable doit libérer de la place.
    diskNearlyFull: Le disque du serveur est presque plein. Le responsable du site doit libérer de la place.
    siteFull: Ce site a atteint sa limite de {gigabytes} Go. Son responsable peut supprimer des puzzles pour faire de la place.
    nothingHere: Il n’y a rien à cette adresse.
    serverFault: Une erreur s’est produite sur le serveur. Réessayez, et prévenez le responsable du site si cela continue.
    badRequest: La requête est refusée ({reason}).
    otherSite: Les requêtes venant d’autres sites sont refusées.
    tooOften: Votre réseau a envoyé plus de {limit} demandes de ce type en une minute. Réessayez dans {seconds} s.
    requestTooLarge: "C’est trop volumineux pour être envoyé : la limite est de {limit, number} octets."
    uploadCutOff: L’envoi a été interrompu. Recommencez.
    ownerOnly: Seul le responsable du site peut faire cela.
    notOwnersLink: Ce n’est pas le lien d’administration de ce site. `puzzle-tools serve` l’affiche.
    tooFast: "C’est trop rapide : un joueur peut envoyer {limit} messages par seconde."
    cannotJoin: Impossible de rejoindre le salon ({reason}).
    noSuchRoom: Ce salon n’existe pas sur ce site. Le lien est peut-être tronqué, ou son puzzle supprimé.
    roomDeleted: Ce puzzle a été supprimé, et ses salons avec lui.
    roomsBusy: "Le site est très occupé : {limit} salons sont utilisés, c’est sa limite."
    movesNotSaved: Le serveur n’a pas pu enregistrer les derniers coups. C’est noté dans le journal du site.
    roomFull: "Ce salon est complet : il accueille {limit} personnes à la fois."
    seatsUsed: Ce salon a atteint sa limite de {limit} joueurs différents.
    joinedElsewhere: Vous avez rejoint ce salon dans un autre onglet ou une autre fenêtre.
    roomResting: "Personne n’a joué depuis un moment : le salon est en veille. Tout est enregistré."
    badTable: Impossible d’ouvrir un salon avec cette table ({reason}).
    tooManyRooms: Ce site a atteint sa limite de {limit} salons. Un salon disparaît avec son puzzle, ou {days} jours après sa dernière visite.
    roomReplaced: Le puzzle de ce salon a été remplacé par un autre. Ouvrez celui-ci et créez un nouveau salon.
    pageTooOld: Cette page est trop ancienne pour afficher les pièces de ce salon. Rechargez-la pour le rejoindre.
    roomFault: Une erreur s’est produite sur le serveur. C’est noté dans le journal du site.
    joiningTooOften: Votre réseau a rejoint des salons plus de {limit} fois en une minute. Réessayez dans un instant.
    peopleBusy: "Le site est très occupé : {limit} personnes sont dans ses salons, c’est sa limite."
    scoresBusy: Trop de parties attendent d’être vérifiées. Réessayez dans une minute.
    puzzleChanged: "Le score n’est pas enregistré : le puzzle a été modifié pendant la partie."
    notRecorded: Le score n’est pas enregistré ({reason}).
    emptyFile: "{file} est vide. Choisissez un autre fichier."
    emptySource: "{file} est vide. {source, select, picture {Choisissez une image.} other {Choisissez une liste de mots.}}"
    sourceNeeded: "{source, select, picture {Ce changement demande l’image, qui n’est pas conservée ici.} other {Ce changement demande la liste de mots, qui n’est pas conservée ici.}} Choisissez-la à nouveau, puis enregistrez."
    makingFault: "Le puzzle n’a pas pu être créé : une erreur s’est produite sur le serveur. Réessayez."
    notMade: "Le puzzle n’a pas pu être créé : {reason}"
    readerCrashed: "{file} a fait planter le programme qui le lisait. Essayez une copie plus petite, ou un autre fichier."
    readerStalled: La lecture de {file} a pris plus de {seconds} secondes. Essayez une copie plus petite, ou un autre fichier.
    uploadsClosed: Le responsable du site a fermé les envois pour le moment.
    queueFull: "La file est pleine : {limit} envois attendent. Réessayez dans une minute."
    spaceInUse: D’autres envois occupent la place restante. Réessayez dans une minute.
    noSuchUpload: Le serveur ne connaît pas cet envoi. Il les oublie au bout d’une semaine.
    outage: Le site ne peut pas joindre sa base de données pour le moment. Réessayez dans un instant.
    tableNotArrived: Cela a été envoyé avant l’arrivée de la table.
    jigsawFinished: Le puzzle est terminé.
    pieceHeld: Quelqu’un d’autre tient cette pièce.
    pieceMoved: Quelqu’un vient de déplacer cette pièce.
    pieceLost: Vous n’aviez plus cette pièce en main.
    piecesMoved: D’autres viennent de déplacer ces pièces.
    badMove: Ce coup est refusé ({reason}).

  printing:
    pictureMissing: Une image ne s’est pas chargée. Vérifiez la connexion et réessayez.
    jigsaw: "{width, number} × {height, number} {unit}, {pieces, number} pièces de {across, number} × {down, number} {unit}, {dpi} ppp"
    slider: "{side, number} × {side, number} {unit}, tuiles de {tile, number} × {tile, number} {unit}, {dpi} ppp"
    oneWord: 1 mot dans une grille de {size}, niveau {level, select, easy {facile} medium {moyen} other {difficile}}
    oneSearch: "{words, number} mots dans une grille de {size}, niveau {level, select, easy {facile} medium {moyen} other {difficile}}"
    manySearches: "{words, number} mots répartis sur {searches} grilles, niveau {level, select, easy {facile} medium {moyen} other {difficile}}"
    blurry: À {dpi} ppp, l’image sera floue. Elle atteint {least} ppp jusqu’à {width} mm de large ; au-delà, créez le puzzle avec une image plus grande.
    thinTabs: Le tenon le plus fin ne fait que {neck, number} mm, et en dessous de {least} mm les tenons cassent. Choisissez une largeur d’au moins {width} mm, ou moins de pièces.
    fontLacksWords: Il manque à la police des lettres de ces mots. Elle couvre les alphabets latin, grec et cyrillique.
    fontLacksOne: 'Les feuilles omettent ce que la police n’a pas : "{character}". Elle a les lettres latines, grecques et cyrilliques.'
    noList: Ce puzzle n’a pas de liste de mots à cacher dans une grille. Créez un puzzle à partir d’une liste.

  making:
    atLine: "{file}, ligne {line, number} : {phrase}"
    makerStopped: La création s’est interrompue ({cause}). Fermez d’autres onglets et réessayez, ou prenez un fichier plus petit.
    makerMissing: L’outil de création ne s’est pas chargé. Vérifiez la connexion et rechargez la page.
    makerPartMissing: Une partie de l’outil de création ne s’est pas chargée. Vérifiez la connexion et rechargez la page.
    newLeaderboard: "C’est maintenant un autre jeu : il a un nouveau classement, et les parties enregistrées ne sont pas reprises."
    newLeaderboardForNow: "C’est maintenant un autre jeu : il a un nouveau classement, et les parties enregistrées ne sont pas reprises. Les anciens scores reviennent si vous annulez le changement."
    closedTooSoon: La page a été fermée ou rechargée avant l’enregistrement de ce puzzle. Créez-le à nouveau.
    littleMemory: Cet appareil manque de mémoire. Fermez d’autres onglets et réessayez.
    oldBrowser: Ce navigateur est trop ancien pour traiter des images. Mettez-le à jour ou prenez-en un autre.
    canvasBlocked: Ce navigateur empêche la page de lire les images. Autorisez les données de canevas pour ce site dans ses réglages de confidentialité, ou changez de navigateur.
    otherHeif: "{file} : ce type de fichier HEIF est illisible ici. Exportez-le d’abord en JPEG ou PNG."
    damagedPicture: "{file} : ce fichier {format} est incomplet ou abîmé. Copiez-le, téléchargez-le ou exportez-le à nouveau."
    tooLargeForBrowser: "{file} : l’image dépasse {limit} mégapixels, c’est trop pour un navigateur. Enregistrez une copie plus petite, ou utilisez puzzle-tools en ligne de commande."
    tooManyPixels: "{file} : {size} fait {megapixels, number} mégapixels, et la limite est de {limit}. Enregistrez une copie plus petite."
    onlyCommandLine: "{file} : ce navigateur ne peut pas créer de puzzle à partir d’un fichier {format} ; seul puzzle-tools en ligne de commande le peut. Exportez-le d’abord en JPEG ou PNG."
    hdr: "{file} : c’est une image HDR, contrairement au puzzle ; sa luminosité et ses couleurs sont donc approximatives. Si le rendu est mauvais, exportez-la d’abord en JPEG."
    raw: "{file} : c’est un fichier RAW d’appareil photo. Exportez-le d’abord en JPEG ou PNG."
    notPicture: "{file} : ce n’est pas une image lisible. Utilisez JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP ou SVG."
    zip: "{file} : c’est une archive zip ou un document bureautique. Extrayez-en d’abord l’image."
    office: "{file} : c’est un document bureautique. Extrayez-en d’abord l’image."
    pdf: "{file} : c’est un document PDF, pas une image. Exportez-le d’abord en JPEG ou PNG."
    richText: "{file} : c’est un document RTF. Extrayez-en d’abord l’image."
    lfsPicture: "{file} : c’est un pointeur Git LFS. Lancez « git lfs pull » pour obtenir l’image."
    video: "{file} : c’est une vidéo, pas une image. Enregistrez-en une image en JPEG ou PNG."
    animation: "{file} : c’est une animation sans image fixe. Enregistrez-en une image en JPEG ou PNG."
    gzip: "{file} : ce fichier est compressé avec gzip. Décompressez-le d’abord, ou enregistrez-le en SVG simple."
    unreadFormat: "{file} : c’est une image {format}, illisible ici. Exportez-la d’abord en JPEG ou PNG."
    unreadFeature: "{file} : cette variante de {format} est illisible ({feature}). Exportez-la d’abord en JPEG ou PNG."
    photoshop: "{file} : c’est un document Photoshop. Exportez-le d’abord en JPEG ou PNG."
    os2: "{file} : c’est un bitmap OS/2. Exportez-le d’abord en JPEG ou PNG."
    emptyFile: "{file} : le fichier est vide. Copiez-le ou téléchargez-le à nouveau."
    webPage: "{file} : c’est une page web, pas une image. Ouvrez-la dans un navigateur et utilisez « Enregistrer l’image sous »."
    flat: "{file} : l’image est d’une seule couleur, rien ne permet donc de la reconstituer. Si elle devrait montrer autre chose, changez le cadrage ou exportez-la en JPEG ou PNG."
    enlarged: "{file} : l’image est agrandie de {has} à {needs} pixels de large et risque d’être floue. Une plus grande serait plus nette."
    manyAlike: "{file} : {count, number} tuiles se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez un autre cadrage ou moins de tuiles."
    manyAlikeAnyway: "{file} : {count, number} tuiles se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez moins de tuiles ou une autre image."
    alike: "{file} : les tuiles {tiles} et {last} se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez un autre cadrage ou moins de tuiles."
    alikeAnyway: "{file} : les tuiles {tiles} et {last} se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez moins de tuiles ou une autre image."
    longPieces: "{file} : avec {columns}×{rows}, chaque pièce est {times, number} fois plus longue que large. Avec {across}×{down}, elles seraient presque carrées."
    otherCount: "{file} : le puzzle a {count} pièces au lieu de {asked}, pour qu’elles soient à peu près carrées."
    smallPieces: "{file} : chaque pièce ne fait que {side} pixels de large et sera floue. Prenez une image plus grande ou moins de pièces."
    listOwnFormat: "{file} : c’est un tableau ou un document au format propre à son logiciel. Enregistrez-le en CSV ou en texte brut."
    listPdf: "{file} : c’est un document PDF. Copiez ses mots dans un fichier texte."
    listRichText: "{file} : c’est un document RTF. Enregistrez-le en CSV ou en texte brut."
    lfsList: "{file} : c’est un pointeur Git LFS. Lancez « git lfs pull » pour obtenir la liste."
    listTooLarge: "{file} : ce fichier dépasse 1 Mo, c’est trop pour une liste de mots. Enregistrez-le en CSV ou en texte brut."
    listIsPicture: "{file} : c’est une image, et Wordless attend une liste de mots."
    listTooLong: "{file} : ce fichier a plus de {limit, number} lignes. Divisez-le en listes plus courtes."
    listNotText: "{file} : ce n’est pas du texte. Enregistrez-le en CSV ou en texte brut."
    listNotUtf8: "{file} : ce fichier n’est pas en UTF-8 et est lu en Windows-1252 ; les lettres accentuées peuvent être fausses. Dans un tableur, enregistrez-le en « CSV UTF-8 » ; dans un éditeur, choisissez l’encodage UTF-8."
    noSuchColumn: "{file} : ce fichier n’a pas de colonne {column}. Choisissez-en une autre."
    tooManyWords: "{file} : il y a {count, number} mots, et une liste en contient au plus {limit, number}. Divisez-la en listes plus courtes."
    noUsableWord: "{file} : aucun mot n’est utilisable. Écrivez un mot par ligne, ou séparez-les par des virgules."
    foreignLetters: "{word} a des lettres absentes des tuiles anglaises. Si la liste est dans une autre langue, choisissez-la dans « Langue des mots »."
    phrase: "{word} se joue en un seul mot, sans l’espace."
    twoPhrases: "{word} se joue en un seul mot, sans l’espace, tout comme une autre expression."
    manyPhrases: "{word} se joue en un seul mot, sans l’espace, tout comme {count, number} autres expressions."
    heading: "{word} est pris pour un titre : pour le jouer comme un mot, placez-le plus bas."
    columnHeading: "{word} est pris pour un titre : seuls les mots en dessous sont utilisés."
    definition: "{word} est pris pour le mot, et la suite pour sa définition."
    allColumns: aucun titre n’indique la colonne des mots ; ils sont donc pris dans les {count, number} colonnes. Vous pouvez en choisir une ci-dessous, par exemple la {column}.
    severalColumns: aucun titre n’indique la colonne des mots ; ils sont donc pris dans les colonnes {taken} et {last} sur {count}. Vous pouvez en choisir une ci-dessous, par exemple la {column}.
    oneColumn: aucun titre n’indique la colonne des mots ; ils sont donc pris dans la colonne {column} sur {count}. Vous pouvez en choisir une autre ci-dessous.
    spaces: les espaces séparent les mots. Des virgules ou des retours à la ligne garderaient les expressions entières.
    untimedNeedsList: "Un jeu sans chrono se termine quand sa liste est trouvée : il lui faut donc une liste de mots."
    languageNeedsList: "Il n’y a pas de dictionnaire pour cette langue ({language}) : il faut donc une liste de mots."
    sentence: "{word} est écarté : on dirait une phrase. Séparez les mots par des virgules."
    blocked: "{word} est écarté : c’est un jeu familial."
    tooShort: "{word} est écarté : un mot doit avoir au moins {limit} lettres."
    tooLong: "{word} est écarté : un mot a au plus {limit} lettres."
    longerThanBoard: "{word} est écarté : il a {letters} lettres, et la grille n’a que {tiles} tuiles."
    otherScript: "{word} est écarté : les tuiles ne peuvent pas afficher l’écriture de {letter}. Elles acceptent les lettres latines, grecques, cyrilliques, arméniennes et géorgiennes."
    noSuchTile: "{word} est écarté : il contient {letter}, qui n’est pas une tuile dans cette langue ({language})."
    apostrophe: "{word} est écarté : il contient une apostrophe, et les tuiles n’ont que les lettres de A à Z."
    hyphen: "{word} est écarté : il contient un trait d’union, et les tuiles n’ont que les lettres de A à Z."
    notAToZ: "{word} est écarté : il contient {letter}, et les tuiles n’ont que les lettres de A à Z."
    fileTooLarge: "{file} dépasse la limite de {limit, number} Mo. Choisissez une copie plus petite."
    cannotShow: Ce navigateur ne peut pas afficher l’image.
    unreadable: "{file} est illisible. Choisissez un fichier, pas un dossier ni un lien."

documents:
  sheets:
    name: Nom
    metricRuler: Cette règle doit mesurer 5 cm. Sinon, réimprimez à 100 % ou en « taille réelle ».
    inchRuler: Cette règle doit mesurer 2 pouces. Sinon, réimprimez à 100 % ou en « taille réelle ».
    trimPart: Partie {part}. Coupez les bords en pointillés et superposez les repères à ceux des pages du dessus et de gauche.
    map: Ce plan montre comment assembler les {pages} pages suivantes.
    jigsaw: "{pieces, plural, one {# pièce} other {# pièces}}, {size}. Collez l’image sur du carton et découpez le long des traits."
    millimetres: "{width, number} × {height, number} mm"
    inches: "{width, number} × {height, number} po"
    backingSheet: Le support. Posez chaque pièce sur son contour.
    cutTiles: Découpez les {tiles} tuiles le long des pointillés. Collées sur du carton, elles glissent mieux.
    layTiles: Posez les tuiles dans le cadre pour former l’image. Mélangez-les en les faisant glisser, puis remettez-les en place.
    findWords: "{level, select, easy {Retrouvez tous les mots dans la grille. Ils sont écrits à l’horizontale et à la verticale.} medium {Retrouvez tous les mots dans la grille. Ils sont écrits à l’horizontale, à la verticale et en diagonale.} other {Retrouvez tous les mots dans la grille. Ils sont écrits dans tous les sens, même à l’envers.}}"
    partOf: Partie {part} sur {parts}.
    answerKey: Corrigé

  page:
    needsScript: Ces puzzles ont besoin de JavaScript. Ouvrez cette page dans un navigateur où il est activé.
    cannotOpen: Impossible d’ouvrir ce puzzle
    damaged: Ce fichier est abîmé ou incomplet. Demandez-en une autre copie à la personne qui l’a envoyé.
    oldBrowser: Ce navigateur est trop ancien pour ce puzzle. Ouvrez le fichier dans une version récente de Chrome, Edge, Firefox ou Safari.
