# Translated from en.yaml by a language model.

player:
  shell:
    language: Idioma
    pressAnyKey: Toca o pulsa una tecla para empezar
    couldNotStart: El juego no ha podido arrancar
    noSuchPage: Esta página no existe
    linkIncomplete: Puede que el enlace esté incompleto.
    seePuzzles: Mira aquí los puzles.
    play: Jugar
    gallery: Galería
    leaderboards: Clasificaciones
    help: Ayuda
    credits: Créditos
    errorLog: Registro de errores
    makePuzzle: Crear un puzle
    make: Crear
    editPuzzle: Editar un puzle
    thisSite: Este sitio
    playTogether: Jugar juntos
    readyOffline: Listo sin conexión
    mainNavigation: Principal
    game: Partida
    room: Sala
    ok: Aceptar
    undo: Deshacer
    dismiss: Descartar
    close: Cerrar
    yourName: Tu nombre
    defaultName: Jugador
    mysteryPicture: Una imagen sorpresa
    byAuthor: De {author}
    time: Tiempo
    newGame: Nueva partida
    chooseAnother: Elegir otro puzle
    noScores: Aún no hay puntuaciones. ¡Estrena la lista!
    movesAndTime: "{moves, plural, one {# movimiento} other {# movimientos}} · {time}"
    timeAndMoves: "{time} · {moves, plural, one {# movimiento} other {# movimientos}}"
    points: "{points, plural, one {# punto} other {# puntos}}"

  controls:
    keepPlaying: Seguir jugando
    linkCopied: Enlace copiado
    linkSelected: "El enlace está seleccionado: cópialo del campo"
    copied: Copiado
    copy: Copiar
    pages: Páginas
    newer: Más recientes
    older: Más antiguos
    page: Página {page}

  share:
    notDownloaded: No se ha podido descargar
    notSent: No se ha podido enviar el regalo
    sendPacked: El regalo está listo. Enviarlo…
    send: Enviar el regalo…

  help:
    title: Cómo se juega
    everyGame: En todos los juegos
    saved: "Cada movimiento se guarda en este navegador. Cierra la página y vuelve cuando quieras: el reloj te espera."
    load: <strong>Cargar</strong> abre otro puzle, de la biblioteca o de tu dispositivo.
    quit: <strong>Salir</strong> aparta la partida. Puedes recuperarla en «Nueva partida».
    logIsPrivate: Solo quien administra este sitio puede leer su registro.
    downloadLog: Descargar {file}
    logIsEmpty: Hasta ahora no ha fallado nada.
    latestFirst: Lo más reciente, primero.
    logIsCut: Lo más reciente, primero. Estos son los últimos {shown, number} de {all, number}; la descarga los incluye todos.

  credits:
    thanks: Gracias por jugar
    puzzle: Puzle
    titleByAuthor: "{title}, de {author}"
    picture: Imagen
    gameBy: puzzle-tools, software libre con licencia MIT
    game: Juego
    format: Formato de los puzles
    formatBy: Basado en el puzle deslizante del curso CS5001, Northeastern University
    lettering: Tipografía
    letteringBy: Fredoka, de los autores del proyecto Fredoka, SIL Open Font License 1.1
    dictionary: Diccionario de Wordless
    dictionaryBy: SCOWL, de Kevin Atkinson y colaboradores

  gallery:
    closed: Cerrado
    opensOn: Se abre el <time>{day}</time>
    loadPack: Cargar un paquete de puzles
    removed: Quitado. Para recuperarlo, abre su archivo con «Cargar».
    search: Buscar puzles
    fromDevice: Abiertos desde este dispositivo
    inLibrary: En la biblioteca
    cannotList: Ahora mismo no se pueden mostrar los puzles.
    noMore: No hay más puzles.
    noMatch: Ningún puzle coincide con «{search}».
    none: Aquí todavía no hay puzles.
    inProgress: Empezado
    best: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
    remove: Quitar de la galería
    cannotShowScores: Ahora mismo no se pueden mostrar estas puntuaciones.
    noScoresAtLevel: Aún no hay puntuaciones en este nivel.
    notOpened: No se ha podido abrir
    loadTitle: Cargar un puzle
    fromYourDevice: De tu dispositivo
    fileName: Nombre del archivo
    open: Abrir
    opening: Abriendo…
    dropHere: Suelta aquí una carpeta, un zip o un .puz con sus imágenes.
    chooseFolder: Elegir una carpeta
    chooseFiles: Elegir archivos

  site:
    notSent: No se ha podido enviar
    from: De
    anonymous: Anónimo
    sending: Enviando…
    notDeleted: No se ha podido eliminar
    deleted: Eliminado
    cannotUndo: No se puede deshacer.
    keep: Conservar
    delete: Eliminar
    invitation: Convierte tu foto en un puzle
    pickPuzzle: Elige un puzle y juega
    invitationNote: Recibirás un enlace para enviar a tus amigos. Solo aparecerá aquí si decides publicarlo.
    uploadsClosed: Por ahora no se pueden subir imágenes.
    onlyListed: Abajo solo aparecen los puzles publicados. <a>Elige cuáles publicar.</a>
    upload: Subir una imagen
    search: Buscar entre estos puzles
    searching: Revisando los puzles…
    cannotList: Ahora mismo no se pueden mostrar los puzles.
    noMatch: Ningún puzle coincide con «{search}».
    opensOn: Se abre el {day}
    badLink: Ese enlace no funciona
    ownerOnly: Esta página es para quien administra el sitio. Abre el enlace de administración que muestra <code>puzzle-tools serve</code> al arrancar.
    settings: Ajustes
    puzzles: Puzles
    listingForOwner: Los puzles publicados aparecen en la portada. Los demás solo se abren con su enlace. Si retiras el puzle de un visitante, solo tú podrás volver a publicarlo.
    libraryEmpty: La biblioteca aún no tiene puzles.
    feedback: Sugerencias
    noFeedback: Aún no hay sugerencias.
    latestComments: Últimos comentarios
    noComments: Aún no hay comentarios.
    latestScores: Últimas puntuaciones
    downloadScores: Descargar todas las puntuaciones
    mayUpload: Los visitantes pueden subir imágenes
    usage: Las imágenes subidas, las puntuaciones y los comentarios ocupan {used, number} MB de {limit, number} MB.
    stillSignedIn: Tu sesión sigue abierta
    signOut: Cerrar sesión en este navegador
    deleteComment: Eliminar el comentario de {author}
    askDeleteComment: ¿Eliminar el comentario de {author}?
    noScores: Aún no hay puntuaciones.
    deleteScore: Eliminar la puntuación de {author}
    askDeleteScore: ¿Eliminar la puntuación de {author}?
    cannotShowList: Ahora mismo no se puede mostrar esta lista.
    showOlder: Ver anteriores
    visitorsPuzzle: Un puzle del dispositivo del visitante
    missingPuzzle: Un puzle cuyo archivo falta o tiene errores
    listed: Publicado
    listIt: Publicarlo en la portada
    unlistedByOwner: Quien administra el sitio ha retirado este puzle de la portada.
    editTitled: Editar «{title}»
    deleteTitled: Eliminar «{title}»
    deletePuzzle: Eliminar el puzle
    askDeleteTitled: ¿Eliminar «{title}»?
    deleteWarning: Su enlace dejará de funcionar y se borrarán sus puntuaciones y comentarios.
    comments: Comentarios
    addComment: Añade un comentario
    post: Publicar
    posted: Tu comentario se ha publicado.
    passItOn: Compártelo
    anyoneCanPlay: Cualquiera con este enlace puede jugar
    deleteScores: Eliminar puntuaciones
    manage: Administrar el sitio
    yourPuzzles: Tus puzles
    faq: Preguntas
    faqTitle: Preguntas y respuestas
    feedbackIntro: ¿Una idea, un fallo o algo que no debería estar aquí? Solo quien administra este sitio lee lo que envías.
    yourFeedback: Tu mensaje
    send: Enviar
    feedbackSent: Gracias. Tu mensaje ha llegado.
    listing: Los puzles publicados aparecen en la portada. Los demás solo se abren con su enlace.
    noneMade: Aún no has creado ningún puzle aquí con este navegador.
    accountQuestion: ¿Necesito una cuenta?
    accountAnswer: No. Escribe el nombre que quieras al jugar o comentar. Una sola cookie recuerda qué puzles has creado con este navegador, y nada te rastrea.
    privacyQuestion: ¿Quién puede ver mi imagen?
    privacyAnswer: Quien tenga su enlace y quien administra este sitio. El enlace no se puede adivinar. Si publicas el puzle, cualquier visitante lo verá en la portada.
    manageQuestion: ¿Cómo publico o elimino mi puzle?
    manageAnswer: Ábrelo en el navegador con el que lo creaste y mira debajo del juego, o ve a «Tus puzles». Al eliminarlo se borran también sus puntuaciones y comentarios.
    lostLinkQuestion: He perdido mi enlace. ¿Puedo recuperarlo?
    lostLinkAnswer: En «Tus puzles» están todos los que has creado con este navegador. Si lo creaste en otro dispositivo o borraste las cookies, pregunta a quien administra el sitio.
    queueQuestion: ¿Por qué estoy en una cola?
    queueAnswer: Las imágenes se cortan de pocas en pocas, para que el sitio siga yendo rápido para quienes juegan. La página muestra tu puesto.
    togetherQuestion: ¿Podemos hacer un rompecabezas juntos?
    togetherAnswer: Sí. Abre un rompecabezas, elige «Jugar juntos» y envía el enlace de la sala a los demás.
    rankingQuestion: ¿Por qué no sale mi partida en la clasificación?
    rankingAnswer: El sitio repite cada partida para calcular su puntuación y muestra las mejores de cada nivel. Una partida ganada con ayuda, como una pista o «Resolver», no puntúa.
    offlineQuestion: ¿Puedo jugar sin internet?
    offlineAnswer: Sí. En cualquier puzle, «Compartir» ofrece un archivo de regalo que contiene todo el juego y se abre con doble clic. Un iPhone o un iPad solo puede previsualizarlo.
    seeHelp: La <a>ayuda</a> explica los juegos.
    writeToOwner: Para cualquier otra cosa, o para denunciar una imagen o un comentario, <a>escribe a quien administra el sitio</a>.
    notChanged: No se ha podido cambiar
    saving: Guardando…

  room:
    opening: Abriendo la sala
    cannotOpen: No se puede abrir esta sala
    notTogether: Este tipo de puzle no se puede jugar en grupo.

phrases:
  names:
    slider: Puzle deslizante
    jigsaw: Rompecabezas
    pieces: "{count, number} piezas"
    piecesWithRotation: "{count, number} piezas, con giro"
    letters: "{size} letras"
    untimed: Sin reloj
    againstTheClock: Contrarreloj

documents: {}
