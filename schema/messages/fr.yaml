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
    listingForOwner: Les puzzles publiés apparaissent en page d’accueil. Les autres ne s’ouvrent que par leur lien. Si vous retirez le puzzle d’un visiteur, personne d’autre ne pourra le republier.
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
    deleteComment: Supprimer le commentaire de {author}
    askDeleteComment: Supprimer le commentaire de {author} ?
    noScores: Pas encore de score.
    deleteScore: Supprimer le score de {author}
    askDeleteScore: Supprimer le score de {author} ?
    cannotShowList: Impossible d’afficher cette liste pour le moment.
    showOlder: Voir les plus anciens
    visitorsPuzzle: Un puzzle venant de l’appareil du visiteur
    missingPuzzle: Un puzzle dont le fichier manque ou contient des erreurs
    listed: Publié
    listIt: Le publier en page d’accueil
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

phrases:
  names:
    slider: Taquin
    jigsaw: Puzzle classique
    pieces: "{count, number} pièces"
    piecesWithRotation: "{count, number} pièces, avec rotation"
    letters: "{size} lettres"
    untimed: Sans chrono
    againstTheClock: Contre la montre

documents: {}
