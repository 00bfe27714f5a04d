# Translated from en.yaml by a language model.

player:
  shell:
    language: Idioma
    pressAnyKey: Toca o pulsa una tecla para empezar
    couldNotStart: El juego no ha podido arrancar
    noSuchPage: Esta página no existe
    linkIncomplete: Puede que el enlace esté incompleto.
    seePuzzles: Ver los puzles de este sitio.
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
    dismiss: Cerrar el aviso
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
    leaderboard: Clasificación
    edit: Editar
    share: Compartir
    pictureAndScores: Imagen y puntuaciones
    statusBar: Barra de estado
    load: Cargar
    quit: Salir
    askQuit: ¿Salir de esta partida?
    quitGame: Salir de la partida
    quitNote: "Para terminarla otro día, basta con cerrar la página: todo queda guardado."
    enlarge: Ampliar la imagen
    finishedPuzzle: El puzle terminado
    scoresAway: Ahora no se pueden mostrar las puntuaciones, pero puedes jugar.
    scoresElsewhere: No hay puntuaciones en este nivel, pero sí en otros.
    allLeaderboards: Todas las clasificaciones
    opening: Abriendo el puzle
    cannotGoOn: Esta partida no puede continuar
    start: Empezar una partida
    gameDidNotStart: La partida no ha podido empezar
    continueGame: Continuar tu partida · {time}
    orStartAgain: o empieza de nuevo
    dealing: Mezclando…
    bringBack: Recuperar tu partida anterior · {time}
    editOrDelete: Editar o eliminar
    notOpened: No se ha podido abrir ese puzle
    replaced: Esta partida ha sustituido a la que estabas jugando.
    youQuit: Has salido de esa partida.
    endedElsewhere: Esa partida ha terminado en otra pestaña.
    replacedElsewhere: En otra pestaña se ha empezado una partida distinta. Puedes recuperar la tuya en «Nueva partida».

  controls:
    keepPlaying: Seguir jugando
    linkCopied: Enlace copiado
    linkSelected: "El enlace está seleccionado: ya puedes copiarlo"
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
    giftFile: Archivo de regalo (.html)
    pack: Paquete de puzles (.zip)
    notOnIphone: En un iPhone o un iPad, el archivo de regalo se ve, pero no se puede jugar.
    linkWorksAnywhere: El enlace funciona en cualquier móvil, tableta u ordenador, también en iPhone y iPad.
    preview: Ver cómo queda el regalo
    sendPack: En ese caso, envía el paquete de puzles y la dirección de este sitio. Quien lo reciba solo tiene que guardarlo, abrir la galería y elegir «Cargar un paquete de puzles».
    needsSite: "En ese caso hace falta un enlace: exporta el puzle como sitio y súbelo a un alojamiento web."
    sendLink: En ese caso, envía el enlace de abajo o enseña su código QR.
    tooLongForCode: Este enlace es demasiado largo para un código QR.
    enlargeCode: Ampliar el código QR del enlace
    title: Compartir este puzle
    giftFileNote: "El archivo de regalo contiene todo el juego. Envíalo por correo o por chat: no necesita internet."
    link: Enlace
    onlyHere: Este enlace solo funciona en este ordenador, hasta que el puzle esté en un sitio al que otros puedan entrar.
    longLink: Algunas aplicaciones cortan los enlaces tan largos. Si no se abre, envía un archivo.
    asGift: Abrirlo como regalo, sin formulario ni puntuaciones
    wholeGame: Meter todo el juego en el enlace
    wholeGameNote: El enlace contiene todo el juego, así que funciona aunque el sitio no tenga este puzle.
    embed: Ponerlo en una página web
    html: HTML para pegar
    embedNote: Solo se verá el tablero, que avisará a tu página cuando esté resuelto.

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
    from: De parte de
    anonymous: Anónimo
    sending: Enviando…
    notDeleted: No se ha podido eliminar
    deleted: Eliminado
    cannotUndo: No se puede deshacer.
    keep: Conservar
    delete: Eliminar
    invitation: Convierte tu foto en un puzle
    pickPuzzle: Elige un puzle y juega
    invitationNote: Recibirás un enlace para enviar a tus amigos. El puzle solo aparecerá aquí si decides publicarlo.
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
    manage: Administrar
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
    queueAnswer: Solo se cortan unas pocas imágenes a la vez, para que el sitio siga yendo rápido para quienes juegan. La página muestra tu puesto.
    togetherQuestion: ¿Podemos hacer un rompecabezas juntos?
    togetherAnswer: Sí. Abre un rompecabezas, elige «Jugar juntos» y envía el enlace de la sala a los demás.
    rankingQuestion: ¿Por qué no sale mi partida en la clasificación?
    rankingAnswer: El sitio reproduce cada partida para calcular su puntuación y muestra las mejores de cada nivel. Una partida ganada con ayuda, como una pista o «Resolver», no puntúa.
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
    here: Aquí
    names: Nombres
    inviteTitle: Invita a los demás
    inviteNote: Cualquiera con este enlace puede unirse, ahora u otro día. Guárdalo para volver tú también.
    link: Enlace de la sala
    onlyHere: Este enlace solo funciona en este ordenador. Para los demás, cambia su principio por una dirección del sitio a la que puedan entrar.
    inRoom: En esta sala
    toTable: A la mesa
    whoJoined: Piezas unidas por jugador
    joinedEarlier: "{count, plural, one {Se unió # pieza más} other {Se unieron # piezas más}} antes de que se abriera la sala."
    you: (tú)
    away: (ausente)
    player: Jugador
    joins: Uniones
    joinCount: "{count, number} <span>{count, plural, one {unida} other {unidas}}</span>"
    notOnSite: Has abierto este rompecabezas desde tu dispositivo, así que el sitio no lo tiene y los demás no podrían verlo. Crea aquí uno con la misma imagen para jugarlo en grupo.
    notOpened: No se ha podido abrir la sala
    intro: Abre una sala y envía su enlace a los demás para jugar todos en la misma mesa. Tu partida se queda como está.
    startFrom: Punto de partida
    thisTable: Esta mesa <small>tal como está</small>
    freshScatter: Desde cero <small>todas sueltas</small>
    openingRoom: Abriendo…
    open: Abrir una sala
    joinRoom: Entrar en la sala
    joinTitle: Únete a este rompecabezas
    join: Entrar
    others: "{count, number} más"
    pieces: "{pieces, number} piezas"
    hereNow: "Ahora en la sala: {names}"
    nobody: Todavía no hay nadie más.
    invite: Invitar
    joiningTitle: Entrando en la sala
    seePuzzles: Ver los puzles
    joinAgain: Volver a entrar
    reconnecting: Se ha perdido la conexión. Reconectando…
    joining: Entrando en la sala…
    stalled: Esperando a la red… Tu último movimiento aún no ha llegado a la sala.
    movesLost: Tus últimos movimientos se perdieron con la conexión, así que esas piezas han vuelto atrás.
    undidTidy: "{name} ha dejado las piezas como estaban antes de ordenarlas."
    tidied: "{name} ha ordenado las piezas sueltas. «Deshacer» las deja como estaban."
    arrived: "{name} ha llegado."
    left: "{name} se ha ido."

  words:
    foundEvery: ¡Has encontrado todas las palabras!
    clockStopped: El reloj está parado. Sigue jugando para sumar más puntos o termina aquí.
    keepPlaying: Seguir jugando
    end: Terminar con estos puntos
    doubled: Palabra estrella ×2
    foundIt: ¡Encontrada!
    levelBanner: Nivel {level}
    clockRuns: El reloj está en marcha
    clockSpeedsUp: El reloj acelera
    newLetters: Otras letras
    lettersAreNew: Letras nuevas
    noWordsLeft: No quedaban palabras
    toFind: Faltan
    score: Puntos
    tenSeconds: Quedan diez segundos.
    stopClock: Parar el reloj
    playWord: "Jugar {word}: es una palabra, {points, plural, one {# punto} other {# puntos}}"
    clearWord: "{verdict, select, beginning {Borrar {word}: es el principio de una palabra} none {Borrar {word}: ninguna palabra empieza así} other {Borrar {word}: no está en el tablero}}"
    prompt: Arrastra, toca o escribe
    result: <strong>{points, plural, one {# punto} other {# puntos}}</strong> con {words, plural, one {# palabra} other {# palabras}}.
    resultAtLevel: <strong>{points, plural, one {# punto} other {# puntos}}</strong> con {words, plural, one {# palabra} other {# palabras}}, en el nivel {level}.
    foundOfList: "Has encontrado {found} de {words, plural, one {# palabra} other {las # palabras}} de este puzle."
    bestPlayed: Tus mejores
    bestMissed: Se te escaparon
    searchWord: Palabra estrella
    showsAt: sale a los {points} puntos
    find: Busca
    tile: "{letter}, {points, plural, one {# punto} other {# puntos}}, columna {column}, fila {row}"
    hiddenTile: Oculta, columna {column}, fila {row}
    letters: Letras
    keys: Escribe una palabra y pulsa Intro, o muévete con las flechas y elige fichas con Espacio. El signo de interrogación lee los puntos, el reloj y la palabra estrella. Escape borra o pone en pausa.
    paused: En pausa
    level: Nivel
    clockStartsAt: Reloj a los
    nextLevelAt: Subes a los
    found: Encontradas
    words: Palabras
    resume: Seguir
    pause: Pausa
    playAgain: Jugar otra vez
    everyWordFound: ¡Todas encontradas!
    timeIsUp: ¡Se acabó el tiempo!
    gameOver: Fin de la partida
    introJoin: "Une letras vecinas para formar palabras: arrastra, toca o escribe."
    introUntimed: No hay reloj. La partida termina cuando encuentres todas las palabras de la lista.
    introLonger: Las palabras largas valen mucho más, y cada punto suma un segundo.
    introClock: Al principio no hay prisa. El reloj arranca a los 30 puntos.
    introListOnly: Solo valen las palabras de la lista de este puzle.
    introOwnWords: Este puzle tiene sus propias palabras, y siempre hay una en el tablero.
    introSameLetters: Todos empiezan con las mismas letras.
    notOnBoard: No está en el tablero
    tooShort: Demasiado corta
    notInList: No está en la lista
    sayScore: "Puntos: {score}."
    sayScoreAndClock: "Puntos: {score}. {seconds, plural, one {Queda # segundo} other {Quedan # segundos}}."
    saySearchWord: "Palabra estrella: {word}, {letters}."
    sayFind: "Busca: {word}."
    sayWord: "{letters}: es una palabra, {points, plural, one {# punto} other {# puntos}}."
    sayNoWord: "{verdict, select, beginning {{letters}: es el principio de una palabra.} none {{letters}: ninguna palabra empieza así.} other {{letters}: no está en el tablero.}}"
    sayTouching: "Letras vecinas: {letters}."
    sayPlayed: "{word}, {points, plural, one {# punto} other {# puntos}}."
    sayWasSearchWord: Era la palabra estrella.
    sayLevel: Nivel {level}.
    sayNewLetters: Letras nuevas.

  wordsHelp:
    goal: Une fichas vecinas para formar palabras de tres letras o más, sin repetir ninguna ficha. Equivocarse no cuesta nada, y pedir <strong>Otras letras</strong> tampoco.
    drag: <strong>Arrastra</strong> por las fichas y suelta. Retrocede para quitar una letra.
    tap: <strong>Toca</strong> cada ficha y, al final, otra vez la última.
    type: <strong>Escribe</strong> la palabra y pulsa <kbd>Intro</kbd>. O muévete con las flechas y elige con <kbd>Espacio</kbd>. <kbd>Esc</kbd> borra la palabra y, si no hay, pone en pausa. Con un lector de pantalla, <kbd>?</kbd> lee los puntos, el reloj y la palabra estrella.
    colours: Las fichas amarillas y redondas son el principio de una palabra. Las verdes, con una marca y los puntos sobre el tablero, forman una palabra. Las rojas y cuadradas, con una cruz, indican que ninguna palabra empieza así.
    scoring: "A partir de la cuarta, cada letra multiplica los puntos: en inglés, CAT vale 5, STATION 25 y RELATIONS 60."
    searchWord: La <strong>palabra estrella</strong> es la mejor del tablero y vale el doble. Aparece a partir de 15 puntos.
    clock: Cada punto suma un segundo al reloj, que arranca a los 30 puntos y acelera a los 100, 200, 300… Cuando llega a cero, termina la partida.
    untimed: Un puzle sin reloj termina cuando se han encontrado todas sus palabras.
    sources: Las palabras inglesas, de EE. UU. y Canadá, proceden de SCOWL, de Kevin Atkinson y otros. Las españolas y las francesas, de las listas de Letterpress.

  make:
    wordsLanguage: Idioma de las palabras
    noDictionary: No hay diccionario para este idioma, así que solo valen tus palabras.
    wordsTaken: Palabras aceptadas
    noWords: Aún no hay palabras
    words: "{count, plural, one {# palabra} other {# palabras}}: {words}"
    moreWarnings: Y {count, number} más.
    myWords: Mis palabras
    badList: No se puede usar esa lista
    keepOneWord: Deja al menos una palabra, o crea un puzle nuevo sin lista.
    wordsFrom: Palabras de <strong>{file}</strong>
    remove: Quitar
    ownWords: Tus propias palabras
    exampleWords: cometa, planeta, cohete
    ownWordsNote: Opcional. Una por línea o separadas por comas. Irán saliendo en el tablero durante la partida.
    chooseList: Elegir una lista de palabras
    takeFrom: De dónde tomar las palabras
    anyColumn: Detectarlo automáticamente
    column: Columna {column}
    columns: Columnas
    rows: Filas
    untimed: Sin reloj
    untimedNote: Un juego tranquilo para los más pequeños. Termina al encontrar tus palabras.
    sameLetters: Las mismas letras para todos
    sameLettersNote: Una competición justa para la clase o la familia.
    grid: Cuadrícula
    gridReading: "{side}×{side}, {tiles} fichas"
    wholePicture: Mantener la imagen entera
    wholePictureNote: Se añaden bordes blancos para que sea cuadrada.
    classic: Formato clásico
    classicNote: También se abre en el juego original de Python. Fichas más pequeñas, hasta 4×4 y sin las opciones de regalo.
    level: Nivel
    noLevel: Sin fijar (Fácil si es regalo)
    giftLanguage: Idioma del regalo
    saved: Guardado
    notSaved: No se han podido guardar los cambios
    editTitled: Editar «{title}»
    anotherGame: Si con esto pasa a ser otro juego, estrenará clasificación.
    sendingShare: Enviando… {percent} %
    saving: Guardando…
    save: Guardar cambios
    cancel: Cancelar
    notDeleted: No se ha podido eliminar
    deleted: Eliminado
    deletePuzzle: Eliminar el puzle
    askDelete: ¿Eliminar «{title}»?
    keep: Conservar
    delete: Eliminar
    deletingOnSite: Su enlace dejará de funcionar y se borrarán sus puntuaciones y comentarios. No se puede deshacer.
    deletingAtHome: Saldrá de la biblioteca. En un terminal, «puzzle-tools remove --undo» lo recupera.
    deletingInBrowser: Se borrará de este navegador. No se puede deshacer.
    notEditable: Este puzle no se puede editar aquí
    onlyMaker: Solo puede cambiar un puzle quien lo creó, y desde el mismo navegador.
    playIt: Jugar
    seePuzzles: Ver los puzles
    changesSaved: Tus cambios se han guardado
    sending: Enviando
    notMade: No se ha podido crear el puzle
    listIt: Publicarlo en la portada
    listItNote: Si no, solo lo verán quienes tengan su enlace y quien administra el sitio.
    submit: Crear el puzle
    kind: Tipo de puzle
    title: Título
    exampleTitle: Verano en el lago
    from: De parte de
    message: Mensaje para el final
    exampleMessage: ¡Feliz cumpleaños, abuela!
    roomLeft: "{left, plural, one {Cabe # carácter más} other {Caben # caracteres más}}."
    messageNote: Opcional. Queda oculto hasta el final.
    openingStep: Abriendo el archivo…
    makingStep: Recortando…
    checkingStep: Comprobando el puzle…
    keepingStep: Guardándolo en tu galería…
    privacy: Tu imagen o tu lista nunca sale de este dispositivo. El puzle se crea aquí mismo, sin la ubicación de la foto ni otros datos ocultos.
    progress: Progreso
    inGallery: Está en tu galería, solo en este navegador. Para regalarlo, envía el archivo de regalo.
    notKept: Este puzle no se ha guardado, porque el almacenamiento del navegador está lleno o bloqueado. Descárgalo antes de cerrar la página.
    making: Creando tu puzle
    placeKept: Conservas tu puesto aunque recargues la página.
    stillTrying: El servidor no responde. Seguimos intentándolo…
    nearlyThere: Ya casi está…
    next: Ahora te toca a ti.
    place: Tienes el puesto {place} en la cola.
    ready: Tu puzle está listo
    link: Enlace para guardar y compartir
    isListed: También está en la portada.
    isUnlisted: "No está publicado: los demás necesitan este enlace para encontrarlo."
    mayChange: Puedes cambiar esto o eliminar el puzle en su página, desde este navegador.
    anotherVersion: Crear otra versión
    another: Crear otro
    warnings: Avisos
    worthKnowing: Conviene saberlo
    more: "{count, number} más"
    cropped: Recortada
    dragSquare: Arrastra el cuadrado para moverlo, o una esquina para cambiar su tamaño.
    dragCorner: Arrastra una esquina para recortar la imagen.
    cropSize: Tamaño del recorte
    percent: "{percent} %"
    autoCropNote: Conserva el motivo y deja fuera las zonas lisas
    noCrop: No se ha encontrado un recorte
    autoCrop: Recorte auto
    crop: Recorte
    cropKeys: Las flechas mueven el marco. Más y menos cambian su tamaño.
    shapeKeys: Mayús con una flecha cambia su forma.
    squareAt: A un {left} % de la izquierda y un {top} % de arriba, tamaño del {size} %
    frameAt: A un {left} % de la izquierda y un {top} % de arriba, {width} % de ancho y {height} % de alto
    defaultTitle: Un puzle para ti
    currentPicture: El puzle tal como está
    chooseAgain: Para recortarla de nuevo, vuelve a elegir la imagen. También hace falta para algunos otros cambios.
    anotherPicture: Elegir otra imagen
    choosePicture: Elegir una imagen
    openingFile: Abriendo {file}…
    orDrop: o suéltala o pégala aquí
    previewOf: Vista previa de {file}
    mystery: Sorpresa
    mysteryNote: La imagen no se ve hasta resolver el puzle.
    fileReady: "{file} está listo"
    badPicture: No se puede usar esa imagen
    stillOpening: La imagen todavía se está abriendo. Vuelve a intentarlo en un momento.
    pictureFirst: Primero elige una imagen.
    classicCut: Clásico
    hexagons: Hexágonos
    irregular: Irregular
    about: Unas {count}
    piecesIn: "{count}, en {columns}×{rows}"
    pieces: Piezas
    cut: Corte
    rotation: Giro
    rotationNote: Las piezas empiezan giradas.

  print:
    letterPaper: Carta
    easy: "Fácil: horizontal y vertical"
    medium: "Medio: también en diagonal"
    hard: "Difícil: también al revés"
    title: Imprimir
    failed: No se ha podido imprimir
    paper: Papel
    widthInCm: Ancho en cm
    widthInInches: Ancho en pulgadas
    onePage: Una página
    wordSearch: Sopa de letras
    download: Descargar el PDF
    actualSize: Imprímelo al 100 %, sin «ajustar a la página».

  ending:
    result: Resultado
    continue: Continuar
    saveScore: Guardar puntuación
    place: ¡Puesto {place} de la clasificación!
    noPlace: Esta vez no estás entre los {size} primeros.
    waiting: Tu puntuación se enviará en cuanto el servidor pueda recibirla. Si cierras esta página, se enviará en tu próxima visita.
    waitingUnstored: Tu puntuación se enviará en cuanto el servidor pueda recibirla. Deja esta página abierta hasta entonces.
    saved: Tu puntuación se ha guardado.
    unstored: Tu puntuación se perderá al cerrar esta página.
    saving: Guardando tu puntuación…

  casual:
    cannotOpen: No se puede abrir este puzle
    result: Resultado
    playAgain: Jugar otra vez
    youDidIt: ¡Lo has conseguido!
    howToPlay: Cómo se juega
    saved: Cada movimiento se guarda en este navegador, así que puedes parar y volver más tarde.
    openingStep: Inicio
    puzzleStep: Puzle
    endingStep: Final
    from: De parte de <bdi>{author}</bdi>
    unwrapping: Desenvolviendo…
    open: Abrir
    carryOn: Continuar
    seeAgain: Verlo otra vez
    preview: Vista previa
    closePreview: Cerrar la vista previa
    morePuzzles: Más puzles

  slider:
    board: Tablero de {side} por {side}
    blank: Hueco, fila {row}, columna {column}
    tile: Ficha {tile}, fila {row}, columna {column}{isHome, select, true {, en su sitio} other {}}{way, select, U {, va hacia arriba} L {, va hacia la izquierda} D {, va hacia abajo} R {, va hacia la derecha} other {}}{isHinted, select, true {, sugerida} other {}}
    slid: Ficha {tile} movida hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}.
    blankAt: Hueco en fila {row}, columna {column}.
    movesLeft: "{moves, plural, one {Queda # movimiento} other {Quedan # movimientos}}."
    badLimit: El límite debe ser un número entero de {least} a {most}.
    moveLimit: Límite de movimientos
    noLimit: Sin límite
    speedNote: "En Velocidad no hay límite: se mezcla todo y cuenta el tiempo."
    limitRange: De {least} a {most}.
    shuffleNote: «Sin límite» añade el nivel «Mezcla total».
    levelLegend: Nivel <small>(el par es el mínimo de movimientos)</small>
    parOf: par {par}
    everyTile: todas las fichas
    speed: Velocidad
    byTheClock: contrarreloj
    wasReset: La imagen se ha resuelto sola, así que esta partida ya no puntúa.
    sayReset: La imagen está resuelta, pero para ganar hay que mover una ficha. Esta partida no puntúa.
    cancel: Cancelar
    hint: Pista
    numbers: Números
    reset: Resolver
    askReset: ¿Resolver esta partida?
    resetGame: Resolver la partida
    resetNote: Cada ficha irá a su sitio, y la partida ya no puntuará.
    moves: Movim.
    limit: Límite
    none: No
    par: Par
    toGo: Faltan
    toBeat: A batir
    ranked: Puntúa
    no: No
    won: ¡Has ganado!
    lost: Sin movimientos
    retry: Reintentar
    cannotWin: "Ya no se puede ganar: hacen falta al menos {needed} movimientos más, y el límite solo permite {left}."
    hintsCannotWin: "Con pistas no ganarás: harían falta {needed} movimientos más, y el límite solo permite {left}."
    noHint: No se ha encontrado ninguna pista
    sayHint: "Pista: mueve la ficha {tile} hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}."
    movesToGo: "{moves, plural, one {Falta # movimiento} other {Faltan # movimientos}}."
    atMostToGo: "{moves, plural, one {Falta # movimiento} other {Faltan # movimientos}} como mucho."

  sliderReview:
    badChallenge: No se puede jugar este reto
    challenged: "Te retan a superar <strong>{result}</strong> con la misma mezcla: {level}, límite de {limit}."
    challengedWithoutLimit: "Te retan a superar <strong>{result}</strong> con la misma mezcla: {level}, sin límite."
    pause: Pausa
    resume: Seguir
    progress: "{title}: {step} de {steps}"
    slideStep: "{step}: ficha {tile} hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}"
    resetStep: "{step}: resuelto"
    dealStep: "{step}: la mezcla"
    optimal: Solución óptima
    solution: Una solución, no la óptima
    yourMoves: Tus movimientos
    challengeFriend: Retar a alguien
    challengeLink: Enlace del reto
    challengeNote: "Quien lo abra jugará esta misma mezcla e intentará superar tu resultado: {result}."
    onlyHere: Esta página viene de tu propio ordenador, así que el enlace solo funciona en él. Para que funcione en otros, expórtala como sitio web.
    undone: "Deshecho: ficha {tile} movida hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}."
    undo: Deshacer
    undoMove: Deshacer el movimiento
    unranked: "{reason, select, hint {Una partida con pistas no puntúa ni se puede enviar como reto.} reset {Una partida con «Resolver» no puntúa ni se puede enviar como reto.} undo {Una partida con «Deshacer» no puntúa ni se puede enviar como reto.} retry {Un reintento no puntúa ni se puede enviar como reto.} other {Un reto no puntúa.}}"
    lost: "Esta vez has perdido: has gastado los {moves} movimientos."
    hints: Has usado {hints, plural, one {# pista} other {# pistas}}.
    solved: Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}.
    solvedOverPar: Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}, {over} por encima del par.
    solvedAtPar: "Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}: justo el par."
    solvedPerfectly: "Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}: justo el par. ¡Partida perfecta!"
    resetDoesNotCount: Una partida con «Resolver» no cuenta para el reto ({target}).
    hintDoesNotCount: Una partida con pistas no cuenta para el reto ({target}).
    undoDoesNotCount: Una partida con «Deshacer» no cuenta para el reto ({target}).
    beatOnRetry: En un reintento, has superado el reto ({target}).
    beat: Has superado el reto ({target}).
    tiedOnRetry: En un reintento, has igualado el reto ({target}).
    tied: Has igualado el reto ({target}).
    notBeaten: No has superado el reto ({target}).

  sliderHelp:
    goal: Desliza las fichas hasta recomponer la imagen antes de quedarte sin movimientos.
    sliding: "Para mover una ficha que esté junto al hueco, tócala o haz clic en ella. Al deslizar el dedo o pulsar una flecha, una ficha va en esa dirección: <kbd>←</kbd> mueve a la izquierda la ficha que está a la derecha del hueco."
    screenReader: Con un lector de pantalla, cada casilla es un botón que dice su ficha. La ficha 1 va arriba a la izquierda, y las demás siguen fila a fila. <kbd>Tab</kbd> lleva a las fichas que se pueden mover.
    par: "El <strong>par</strong> es el mínimo de movimientos para ganar. Todas las mezclas de un nivel tienen el mismo par, y cada nivel tiene su clasificación: cuentan primero los movimientos y luego el tiempo."
    numbers: <strong>Números</strong> muestra dónde va cada ficha, y no cuesta nada.
    aids: <strong>Pista</strong> marca la ficha que toca mover. <strong>Resolver</strong> muestra la imagen resuelta; mueve una ficha y devuélvela para terminar. Una partida con cualquiera de las dos no puntúa, ni tampoco un reintento o un reto. En esas partidas, <strong>Deshacer</strong> o <kbd>U</kbd> anula un movimiento.
    speed: "<strong>Velocidad</strong>, en «Nueva partida», es una carrera con todas las fichas mezcladas. Un clic desliza toda una fila o columna, el reloj arranca con tu primer movimiento y <kbd>Espacio</kbd> vuelve a mezclar. Las medias descartan el mejor tiempo y el peor. Una mezcla que empiezas y abandonas cuenta como DNF: no terminada."
    stuck: "¿Te has atascado? Termina la fila de arriba, luego la columna de la izquierda, y no las toques más. Las dos últimas fichas de una fila entran juntas: pon la penúltima en la esquina y la última debajo, y luego desliza las dos hasta su sitio."

  speed:
    byFringe: Por capas
    byRow: Por filas
    picture: Imagen
    optionsTitle: Opciones de Velocidad
    colours: Colores de las fichas
    hover: Mover al pasar por encima
    hoverNote: Apunta al hueco y seguirá a tu ratón o a tu dedo.
    keys: Las teclas mueven el hueco
    keysNote: Si no, cada tecla mueve una ficha. Usa las flechas, WASD o IJKL.
    clear: Borrar tus tiempos
    askClear: ¿Borrar tus tiempos?
    clearTimes: Borrar los tiempos
    clearNote: Tus medias y tus récords en este tamaño de tablero se perderán para siempre. La clasificación se conserva.
    nextDeal: Otra mezcla <kbd>Espacio</kbd>
    options: Opciones
    newBest: ¡Récord!
    rate: Fichas/s
    unfinished: DNF
    averageOf5: Media de 5
    averageOf12: Media de 12
    tilesASecond: Fichas por segundo
    yourTimes: Tus tiempos
    solvedCount: "{solved, plural, one {# resuelto} other {# resueltos}}"
    latest: Último
    best: Mejor
    latestTimes: Últimos tiempos, del más reciente al más antiguo
    solved: Resuelto en {time} y {moves, plural, one {# movimiento} other {# movimientos}}.
    shuffled: Mezclado. El reloj arranca con tu primer movimiento.

  jigsaw:
    complete: ¡Todas las piezas en su sitio!
    result: "{pieces, number} piezas en {time}."
    resume: Seguir
    pause: Pausa
    finished: El rompecabezas terminado
    noPicture: No se ha podido cargar la imagen.
    cutting: Cortando las piezas…
    done: Listo
    progress: Hecho
    percent: "{percent} %"
    toJoin: Faltan
    table: Mesa
    tidyByColour: Ordenar por color
    openTrays: Bandejas…
    surface: Superficie
    finish: "{finish, select, Felt {Fieltro} Slate {Pizarra} Night {Noche} Wine {Vino} Oak {Roble} other {Lino}}"
    guide: Imagen tenue de guía bajo las piezas
    sound: Sonido al unir piezas
    tools: Herramientas de la mesa
    edges: Bordes
    edgesHint: Mostrar solo las piezas del borde (E)
    picture: Imagen
    pictureHint: Mostrar la imagen (P)
    select: Elegir
    selectHint: Elegir varias piezas (Mayús)
    tidy: Ordenar
    tidyHint: Ordenar las piezas sueltas (T)
    undo: Deshacer
    undoHint: Deshacer la última ordenación (U)
    zoomIn: Acercar
    zoomInHint: Acercar (+)
    zoomOut: Alejar
    zoomOutHint: Alejar (-)
    fit: Ver todo
    fitHint: Mostrar todas las piezas (F)
    expand: Ampliar
    expandHint: Usar toda la ventana para la mesa (Esc para salir)
    tableHint: Bandejas, orden por color, superficie y sonido
    tableLabel: Mesa del rompecabezas
    keys: Las <kbd>flechas</kbd> o <kbd>N</kbd> eligen una pieza y luego la mueven. <kbd>Intro</kbd> la levanta y la suelta.
    turnKey: <kbd>R</kbd> la gira.
    paused: En pausa
    backToTable: Volver a la mesa
    tidyUndone: Las piezas han vuelto a donde estaban antes de ordenarlas.
    tidied: Las piezas sueltas están colocadas alrededor de la zona de trabajo.
    colour: "{hue, select, red {rojo} orange {naranja} brown {marrón} yellow {amarillo} green {verde} turquoise {turquesa} blue {azul} purple {morado} pink {rosa} black {negro} white {blanco} other {gris}}{shade, select, dark { oscuro} light { claro} other {}}"
    side: "{shape, select, flat {liso} tab {saliente} other {hueco}} {direction, select, 0 {arriba} 1 {arriba a la derecha} 2 {a la derecha} 3 {abajo a la derecha} 4 {abajo} 5 {abajo a la izquierda} 6 {a la izquierda} other {arriba a la izquierda}}"
    piece: "{flats, select, 0 {Pieza interior} 1 {Pieza de borde} other {Pieza de esquina}}{group, plural, =1 {} other {, en un grupo de #}}, de color {colour}{isMarked, select, true {, marcada} other {}}: {sides}"
    beside: "Está {direction, select, 0 {encima} 1 {arriba a la derecha} 2 {a la derecha} 3 {abajo a la derecha} 4 {debajo} 5 {abajo a la izquierda} 6 {a la izquierda} other {arriba a la izquierda}} de esta pieza: {piece}"
    putDown: Soltada. No ha encajado.
    pickedUp: Levantada. Pulsa N para probar un sitio, Intro para soltarla.
    cannotPickUp: Ahora no se puede levantar esa pieza.
    noTurning: En esta partida las piezas no giran.
    turned: Girada. {piece}
    noPlace: Todavía no hay ningún sitio donde probarla.
    place: Sitio {place} de {places}. {description}
    noPieceButTray: No hay piezas por ahí. Tab lleva a las de la bandeja.
    noPiece: No hay piezas por ahí.
    putBack: Ha vuelto adonde estaba.
    nothingSelected: Ninguna pieza elegida.
    edgesSwitched: "{isOn, select, true {Solo se ven los bordes.} other {Se ven todas las piezas.}}"
    guideSwitched: "{isOn, select, true {Guía visible.} other {Guía oculta.}}"
    pictureSwitched: "{isOn, select, true {Imagen visible.} other {Imagen oculta.}}"
    pieces: Piezas
    asMade: "{count, number} (original)"
    blurry: La imagen es pequeña para tantas piezas, así que se verán borrosas.
    rotation: "Giro: las piezas empiezan giradas"
    selectedCount: "{count, plural, one {# elegida} other {# elegidas}}"
    markedCount: "{count, plural, one {# marcada} other {# marcadas}}"
    moveTo: Mover a…
    clear: Quitar la selección
    sayColour: "Color: {colour}."
    pickerHint: Elige un punto para marcar las piezas de su color
    picker: Marcar las piezas de un color. Las flechas eligen un punto de la imagen.
    traysUnsorted: Las bandejas están como antes de ordenar.
    noTidy: No hay ninguna ordenación que deshacer.
    sayMarked: "Color: {colour}. Piezas sueltas marcadas: {count}."
    traysSorted: Las piezas de las bandejas están ordenadas.
    nothingToTidy: No hay piezas sueltas que ordenar.
    wentBack: La pieza ha vuelto a la mesa.
    joined: "Encajada: {together} de {pieces} piezas unidas."
    roomSilent: No se ha movido nada, porque la sala no responde.
    saySelected: "{count, plural, one {# pieza elegida} other {# piezas elegidas}}."
    trays: Bandejas
    traysNote: Arrastra piezas sueltas a una bandeja para apartarlas. Si quitas una bandeja, sus piezas vuelven a la mesa.
    traysInRoom: Solo tú ves tus bandejas, y los demás pueden seguir usando esas piezas.
    trayName: Nombre de la bandeja {tray}
    tray: Bandeja {tray}
    emptyTray: Vaciar {tray} en la mesa
    empty: Vaciar
    removeTray: Quitar {tray}
    newTray: Nueva bandeja
    movePieces: Mover las piezas
    ontoTable: A la mesa
    dragUp: Arrastra una pieza hacia arriba, a la mesa.
    showMore: Ver más de la bandeja
    dropHere: Suelta piezas aquí.
    noEdges: Aquí no hay piezas de borde.
    noSuchTray: Esa bandeja no existe.
    chooseFirst: Primero elige una pieza.
    onlyLoose: En las bandejas solo van piezas sueltas.
    stowed: "Guardado en {tray}. Piezas que contiene: {count}."
    unstowed: "Piezas puestas en la mesa: {count}."
    onTable: La pieza está en la mesa.

  jigsawHelp:
    goal: Arrastra una pieza junto a su vecina y las dos encajarán. Únelas todas, en cualquier parte de la mesa.
    moving: Arrastra la mesa para moverla. Usa la rueda o pellizca para acercar y alejar. <strong>Ver todo</strong> vuelve a mostrar todas las piezas.
    turning: Si la partida es con giro, toca una pieza o haz clic en ella para girarla. El clic derecho gira la que estás arrastrando.
    selecting: Para mover varias, mantén pulsada <kbd>Mayús</kbd> o activa <strong>Elegir</strong>, y haz clic en las piezas o rodéalas con un recuadro.
    tools: <strong>Bordes</strong> oculta las piezas interiores sueltas. <strong>Ordenar</strong> coloca las piezas sueltas, o solo las elegidas, y <strong>Deshacer</strong> las deja como estaban. <strong>Mesa</strong> ordena por color, crea bandejas, cambia la superficie y muestra una guía tenue.
    trays: "Arrastra piezas sueltas a una bandeja para apartarlas, y sácalas hacia arriba para usarlas. En un móvil empiezan en una bandeja: deslízala para ver más."
    marking: Abre <strong>Imagen</strong> y elige un punto para marcar las piezas sueltas de ese color.
    keyboard: Con el teclado, en la mesa
    choosingKeys: Las <kbd>flechas</kbd> o <kbd>N</kbd> eligen una pieza, y el lector de pantalla dice su color y sus lados. <kbd>Intro</kbd> la levanta.
    carryingKeys: Las <kbd>flechas</kbd> la mueven, más lejos con <kbd>Mayús</kbd>. <kbd>N</kbd> la lleva al siguiente sitio donde podría encajar. <kbd>Intro</kbd> la suelta y <kbd>Esc</kbd> la devuelve.
    toolKeys: <kbd>R</kbd> gira, <kbd>S</kbd> elige, <kbd>T</kbd> ordena y <kbd>U</kbd> lo deshace. <kbd>E</kbd>, <kbd>P</kbd> y <kbd>G</kbd> activan los bordes, la imagen y la guía.
    trayKeys: <kbd>C</kbd> ordena por color. Las teclas del <kbd>1</kbd> al <kbd>9</kbd> ponen una pieza o la selección en esa bandeja, y el siguiente número libre crea una nueva. <kbd>Tab</kbd> lleva a la bandeja, donde <kbd>Intro</kbd> saca una pieza y <kbd>0</kbd> manda la selección a la mesa.
    viewKeys: <kbd>+</kbd> y <kbd>-</kbd> acercan y alejan, <kbd>F</kbd> lo muestra todo y, con las manos vacías, <kbd>Mayús</kbd> + <kbd>flechas</kbd> mueven la mesa.

phrases:
  names:
    slider: Puzle deslizante
    jigsaw: Rompecabezas
    pieces: "{count, number} piezas"
    piecesWithRotation: "{count, number} piezas, con giro"
    letters: "{size} letras"
    untimed: Sin reloj
    againstTheClock: Contrarreloj
    warmUp: Calentamiento
    easy: Fácil
    medium: Medio
    hard: Difícil
    expert: Experto
    shuffle: Mezcla total
    withPar: "{phrase} · par {par}"
    speed: Velocidad

  problems:
    partMissing: "Una parte del juego no se ha cargado. Comprueba la conexión y recarga la página: tu partida está guardada."
    pictureMissingReload: No se ha cargado una imagen. Comprueba la conexión y recarga la página.
    pictureMissingOffline: "No se ha cargado una imagen. Puede que no tengas conexión o que el sitio se haya actualizado: recarga la página."
    fileMissing: No se ha cargado {file}. Comprueba la conexión y recarga la página.
    noSuchPuzzle: Aquí no hay ningún puzle llamado «{name}».
    damagedCopy: Esta copia del puzle está dañada. Pide otra a quien te la envió.
    doorClosed: Este puzle se abre el {day}. ¡Vuelve ese día!
    kindMissing: Este archivo de regalo no puede abrir ese tipo de puzle. Ábrelo con puzzle-tools play.
    notRanked: Esta partida no puede entrar en la clasificación ({reason}).
    storageFull: El almacenamiento del navegador está lleno, así que tu progreso se perderá al cerrar la página. Libera espacio para conservarlo.
    storageBlocked: El almacenamiento del navegador está bloqueado, así que tu progreso se perderá al cerrar la página. Permite los datos de este sitio para conservarlo.
    storeDamaged: Una parte de los datos del navegador ({store}) no se ha podido leer y se ha apartado.
    storeNewer: Una parte de los datos del navegador ({store}) es de un puzzle-tools más reciente y no se toca, así que sus cambios no se guardan.
    notShared: Este dispositivo no ha podido compartir el archivo. Descárgalo.
    hasErrors: Tiene errores
    noPuzFile: Ahí no hay ningún archivo .puz. Elige una carpeta o un zip que contenga uno, o un .puz junto con sus imágenes.
    chooseBoth: "{problem} Elige la carpeta que contiene el puzle y su carpeta Images."
    tooManyPuzzles: Has elegido más de {limit, number} puzles. Abre solo una parte.
    tooManyFiles: Has elegido más de {limit, number} archivos. Abre solo una parte.
    tooManyInZip: "{file} contiene más de {limit, number} archivos. Abre solo una parte."
    tooManyDropped: Ahí hay más de {limit, number} archivos. Suelta solo la carpeta con el puzle y su carpeta Images.
    noCopy: Ese puzle venía de un archivo y este navegador no tiene copia. Vuelve a abrir el archivo con «Cargar».
    zipTooLarge: "{file} contiene más de {limit, number} GB. Descomprímelo y elige la carpeta del puzle."
    zipDamaged: "{file} está dañado, incompleto o no es un zip. Vuelve a descargarlo o a copiarlo."
    notInBrowser: Este navegador no tiene ese puzle. Un puzle creado aquí se queda en el navegador que lo creó, así que pide el archivo de regalo a quien lo hizo.
    challengeDamaged: El enlace está dañado o cortado, o es de otro puzle. Pídelo otra vez o juega una mezcla nueva.
    challengeReplaced: La imagen de este puzle ha cambiado desde que se lanzó el reto. Pide otro enlace o juega una mezcla nueva.
    solverMissing: No se ha podido cargar el solucionador. Comprueba la conexión y vuelve a intentarlo.
    solverFailed: El solucionador ha fallado ({cause}). Comprueba la conexión y vuelve a intentarlo.
    tileMissing: No se ha podido cargar la ficha {file}. Recarga la página para volver a intentarlo.
    linkNewer: Este enlace es de un puzzle-tools más reciente. Recarga la página o pide que actualicen el sitio.
    linkDamaged: Este enlace está dañado o cortado. Pide que te lo vuelvan a enviar.
    jigsawPictureMissing: No se ha podido cargar la imagen {file}. Recarga la página o vuelve a crear el puzle.

  refusals:
    serverAway: El servidor no responde. Comprueba que está en marcha y que tienes conexión.
    serverError: El servidor ha respondido con el error {status}.
    downloadCutOff: El archivo no ha llegado entero. Comprueba la conexión y vuelve a intentarlo.
    strangeAnswer: Ha respondido algo que no es este sitio. Comprueba la conexión y vuelve a intentarlo.
    noSuchFile: En esta biblioteca no hay ningún archivo de puzle «{name}». Revisa cómo está escrito.
    sampleStays: Los ejemplos no se pueden eliminar. Desaparecen en cuanto tienes un puzle propio.
    notYoursToManage: Solo puede cambiarlo quien administra el sitio, o el navegador con el que se creó este puzle.
    notYoursToEdit: Solo puede cambiar este puzle su dueño, o el navegador con el que se creó.
    unlisted: Quien administra el sitio ha retirado este puzle, y nadie más puede volver a publicarlo.
    noSuchPuzzle: Ese puzle no está en este sitio. Puede que el enlace esté cortado o que se haya eliminado el puzle.
    emptyComment: No hay nada que enviar. Escribe algo primero.
    logIsFull: El registro de errores del sitio está lleno y no admite más avisos de visitantes.
    diskFull: El disco del servidor está lleno. Quien lo administra tiene que liberar espacio.
    diskNearlyFull: El disco del servidor está casi lleno. Quien administra el sitio tiene que liberar espacio.
    siteFull: Este sitio ha llegado a su límite de {gigabytes} GB. Quien lo administra puede eliminar puzles para hacer hueco.
    nothingHere: En esta dirección no hay nada.
    serverFault: Algo ha fallado en el servidor. Vuelve a intentarlo y, si sigue pasando, avisa a quien administra el sitio.
    badRequest: Se ha rechazado la petición ({reason}).
    otherSite: Se rechazan las peticiones de otros sitios.
    tooOften: Tu red ha enviado más de {limit} peticiones como esta en un minuto. Vuelve a intentarlo dentro de {seconds} segundos.
    requestTooLarge: "Es demasiado grande para enviarlo: el límite es de {limit, number} bytes."
    uploadCutOff: La subida se ha cortado. Vuelve a enviarla.
    ownerOnly: Solo puede hacerlo quien administra este sitio.
    notOwnersLink: Ese no es el enlace de administración de este sitio. Lo muestra `puzzle-tools serve`.
    tooFast: "Vas demasiado rápido: cada jugador puede enviar {limit} mensajes por segundo."
    cannotJoin: No puedes entrar ({reason}).
    noSuchRoom: Esa sala no está en este sitio. Puede que el enlace esté cortado o que se haya eliminado su puzle.
    roomDeleted: Se ha eliminado este puzle y, con él, sus salas.
    roomsBusy: "El sitio está ocupado: hay {limit} salas en uso, que es su límite."
    movesNotSaved: El servidor no ha podido guardar los últimos movimientos. Ha quedado anotado en el registro del sitio.
    roomFull: "Esta sala está llena: caben {limit} personas a la vez."
    seatsUsed: Esta sala ya ha llegado a su límite de {limit} jugadores distintos.
    joinedElsewhere: Has entrado en esta sala desde otra pestaña o ventana.
    roomResting: Hace rato que nadie juega, así que la sala está en reposo. Todo está guardado.
    badTable: No se puede abrir una sala con esta mesa ({reason}).
    tooManyRooms: Este sitio ha llegado a su límite de {limit} salas. Una sala desaparece con su puzle, o {days} días después de su última visita.
    roomReplaced: El puzle de esta sala se ha sustituido por otro. Ábrelo y crea una sala nueva.
    pageTooOld: Esta página es demasiado antigua para mostrar las piezas de la sala. Recárgala para entrar.
    roomFault: Algo ha fallado en el servidor. Ha quedado anotado en el registro del sitio.
    joiningTooOften: Tu red ha entrado en salas más de {limit} veces en un minuto. Vuelve a intentarlo enseguida.
    peopleBusy: "El sitio está ocupado: hay {limit} personas en sus salas, que es su límite."
    scoresBusy: Hay demasiadas partidas pendientes de comprobar. Vuelve a intentarlo dentro de un minuto.
    puzzleChanged: "La puntuación no se ha guardado: el puzle cambió durante la partida."
    notRecorded: La puntuación no se ha guardado ({reason}).
    emptyFile: "{file} está vacío. Elige otro archivo."
    emptySource: "{file} está vacío. {source, select, picture {Elige una imagen.} other {Elige una lista de palabras.}}"
    sourceNeeded: "{source, select, picture {Para ese cambio hace falta la imagen, que no se guarda aquí.} other {Para ese cambio hace falta la lista de palabras, que no se guarda aquí.}} Vuelve a elegirla y guarda después."
    makingFault: "No se ha podido crear el puzle: algo ha fallado en el servidor. Vuelve a intentarlo."
    notMade: "No se ha podido crear el puzle: {reason}"
    readerCrashed: "{file} ha bloqueado el programa que lo leía. Prueba con una copia más pequeña o con otro archivo."
    readerStalled: Leer {file} ha llevado más de {seconds} segundos. Prueba con una copia más pequeña o con otro archivo.
    uploadsClosed: Por ahora no se pueden subir imágenes a este sitio.
    queueFull: "La cola está llena: hay {limit} subidas esperando. Vuelve a intentarlo dentro de un minuto."
    spaceInUse: Otras subidas están ocupando el espacio que queda. Vuelve a intentarlo dentro de un minuto.
    noSuchUpload: El servidor no conoce esa subida. Las olvida al cabo de una semana.
    outage: Ahora mismo el sitio no puede acceder a su base de datos. Vuelve a intentarlo en un momento.
    tableNotArrived: Eso se envió antes de que llegara la mesa.
    jigsawFinished: El rompecabezas está terminado.
    pieceHeld: Otra persona tiene esa pieza.
    pieceMoved: Alguien acaba de mover esa pieza.
    pieceLost: Ya no tenías esa pieza en la mano.
    piecesMoved: Otros acaban de mover esas piezas.
    badMove: Se ha rechazado ese movimiento ({reason}).

  printing:
    pictureMissing: No se ha cargado una imagen. Comprueba la conexión y vuelve a intentarlo.
    jigsaw: "{width, number} × {height, number} {unit}, {pieces, number} piezas de {across, number} × {down, number} {unit}, {dpi} ppp"
    slider: "{side, number} × {side, number} {unit}, fichas de {tile, number} × {tile, number} {unit}, {dpi} ppp"
    oneWord: 1 palabra en una sopa de letras de {size}, nivel {level, select, easy {fácil} medium {medio} other {difícil}}
    oneSearch: "{words, number} palabras en una sopa de letras de {size}, nivel {level, select, easy {fácil} medium {medio} other {difícil}}"
    manySearches: "{words, number} palabras repartidas en {searches} sopas de letras, nivel {level, select, easy {fácil} medium {medio} other {difícil}}"
    blurry: A {dpi} ppp la imagen se verá borrosa. Llega a {least} ppp hasta un ancho de {width} mm; para más, crea el puzle con una imagen mayor.
    thinTabs: El saliente más estrecho tiene un cuello de {neck, number} mm, y con menos de {least} mm los salientes se rompen. Usa un ancho de {width} mm o más, o menos piezas.
    fontLacksWords: A la fuente le faltan letras de estas palabras. Tiene los alfabetos latino, griego y cirílico.
    fontLacksOne: "Las hojas omiten lo que la fuente no tiene: «{character}». Tiene letras latinas, griegas y cirílicas."
    noList: No tiene una lista de palabras para la sopa de letras. Crea un puzle a partir de una lista.

  making:
    atLine: "{file}, línea {line, number}: {phrase}"
    makerStopped: La creación se ha interrumpido ({cause}). Cierra otras pestañas y vuelve a intentarlo, o usa un archivo más pequeño.
    makerMissing: No se ha cargado el creador de puzles. Comprueba la conexión y recarga la página.
    makerPartMissing: No se ha cargado una parte del creador de puzles. Comprueba la conexión y recarga la página.
    newLeaderboard: Ahora es otro juego, así que estrena clasificación y las partidas guardadas no se conservan.
    newLeaderboardForNow: Ahora es otro juego, así que estrena clasificación y las partidas guardadas no se conservan. Las puntuaciones anteriores vuelven si deshaces el cambio.
    closedTooSoon: La página se cerró o se recargó antes de guardar este puzle. Vuelve a crearlo.
    littleMemory: A este dispositivo le queda poca memoria. Cierra otras pestañas y vuelve a intentarlo.
    oldBrowser: Este navegador es demasiado antiguo para trabajar con imágenes. Actualízalo o usa otro.
    canvasBlocked: Este navegador no deja que la página lea imágenes. Permite los datos de canvas para este sitio en los ajustes de privacidad, o usa otro navegador.
    otherHeif: "{file}: es un tipo de archivo HEIF que aquí no se puede leer. Expórtalo antes como JPEG o PNG."
    damagedPicture: "{file}: este archivo {format} está incompleto o dañado. Vuelve a copiarlo, descargarlo o exportarlo."
    tooLargeForBrowser: "{file}: tiene más de {limit} megapíxeles, demasiados para un navegador. Guarda una copia más pequeña o usa puzzle-tools en la línea de comandos."
    tooManyPixels: "{file}: {size} son {megapixels, number} megapíxeles, y el límite es {limit}. Guarda una copia más pequeña."
    onlyCommandLine: "{file}: este navegador no puede crear puzles con archivos {format}; para eso hace falta puzzle-tools en la línea de comandos. Expórtalo antes como JPEG o PNG."
    hdr: "{file}: es una imagen HDR y el puzle no, así que el brillo y los colores son aproximados. Si se ven mal, expórtala antes como JPEG."
    raw: "{file}: es un archivo RAW de cámara. Expórtalo antes como JPEG o PNG."
    notPicture: "{file}: no es una imagen que se pueda leer. Usa JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP o SVG."
    zip: "{file}: es un zip o un documento de ofimática. Saca antes la imagen."
    office: "{file}: es un documento de ofimática. Saca antes la imagen."
    pdf: "{file}: es un documento PDF, no una imagen. Expórtalo antes como JPEG o PNG."
    richText: "{file}: es un documento RTF. Saca antes la imagen."
    lfsPicture: "{file}: es un puntero de Git LFS. Ejecuta «git lfs pull» para obtener la imagen."
    video: "{file}: es un vídeo, no una imagen. Guarda un fotograma como JPEG o PNG."
    animation: "{file}: es una animación sin imagen fija. Guarda un fotograma como JPEG o PNG."
    gzip: "{file}: está comprimido con gzip. Descomprímelo antes o guárdalo como SVG normal."
    unreadFormat: "{file}: es una imagen {format}, que no se puede leer. Expórtala antes como JPEG o PNG."
    unreadFeature: "{file}: esta variante de {format} no se puede leer ({feature}). Expórtala antes como JPEG o PNG."
    photoshop: "{file}: es un documento de Photoshop. Expórtalo antes como JPEG o PNG."
    os2: "{file}: es un mapa de bits de OS/2. Expórtalo antes como JPEG o PNG."
    emptyFile: "{file}: el archivo está vacío. Vuelve a copiarlo o a descargarlo."
    webPage: "{file}: es una página web, no una imagen. Ábrela en un navegador y usa «Guardar imagen como»."
    flat: "{file}: la imagen queda de un solo color, así que no hay forma de resolverla. Si debería verse algo más, elige otro recorte o expórtala como JPEG o PNG."
    enlarged: "{file}: la imagen se amplía de {has} a {needs} píxeles de ancho, así que puede verse borrosa. Una más grande quedaría más nítida."
    manyAlike: "{file}: hay {count, number} fichas muy parecidas, así que el tablero puede parecer resuelto sin estarlo. Prueba con otro recorte o con menos fichas."
    manyAlikeAnyway: "{file}: hay {count, number} fichas muy parecidas, así que el tablero puede parecer resuelto sin estarlo. Prueba con menos fichas o con otra imagen."
    alike: "{file}: las fichas {tiles} y {last} se parecen mucho, así que el tablero puede parecer resuelto sin estarlo. Prueba con otro recorte o con menos fichas."
    alikeAnyway: "{file}: las fichas {tiles} y {last} se parecen mucho, así que el tablero puede parecer resuelto sin estarlo. Prueba con menos fichas o con otra imagen."
    longPieces: "{file}: con {columns}×{rows}, cada pieza es {times, number} veces más larga que ancha. Con {across}×{down} serían casi cuadradas."
    otherCount: "{file}: tiene {count} piezas en vez de {asked}, para que sean casi cuadradas."
    smallPieces: "{file}: cada pieza mide solo {side} píxeles, así que se verá borrosa. Usa una imagen más grande o menos piezas."
    listOwnFormat: "{file}: es una hoja de cálculo o un documento en el formato propio de su programa. Guárdalo como CSV o texto sin formato."
    listPdf: "{file}: es un documento PDF. Copia sus palabras en un archivo de texto."
    listRichText: "{file}: es un documento RTF. Guárdalo como CSV o texto sin formato."
    lfsList: "{file}: es un puntero de Git LFS. Ejecuta «git lfs pull» para obtener la lista."
    listTooLarge: "{file}: ocupa más de 1 MB, demasiado para una lista de palabras. Guárdalo como CSV o texto sin formato."
    listIsPicture: "{file}: es una imagen, y Wordless necesita una lista de palabras."
    listTooLong: "{file}: tiene más de {limit, number} líneas. Divídelo en listas más cortas."
    listNotText: "{file}: no es texto. Guárdalo como CSV o texto sin formato."
    listNotUtf8: "{file}: no está en UTF-8, así que se lee como Windows-1252 y las letras con tilde pueden salir mal. En una hoja de cálculo, guárdalo como «CSV UTF-8»; en un editor, elige la codificación UTF-8."
    noSuchColumn: "{file}: no tiene columna {column}. Elige otra."
    tooManyWords: "{file}: tiene {count, number} palabras, y una lista admite {limit, number} como máximo. Divídela en listas más cortas."
    noUsableWord: "{file}: no hay ninguna palabra que se pueda usar. Escribe una por línea o sepáralas con comas."
    foreignLetters: "{word} tiene letras que no existen en las fichas inglesas. Si la lista está en otro idioma, elígelo en «Idioma de las palabras»."
    phrase: "{word} se juega como una sola palabra, sin el espacio."
    twoPhrases: "{word} se juega como una sola palabra, sin el espacio, igual que otra expresión."
    manyPhrases: "{word} se juega como una sola palabra, sin el espacio, igual que otras {count, number} expresiones."
    heading: "{word} se toma como encabezado: para jugarla como palabra, ponla más abajo."
    columnHeading: "{word} se toma como encabezado: solo se usan las palabras que tiene debajo."
    definition: "{word} se toma como la palabra, y lo que sigue, como su definición."
    allColumns: ningún encabezado indica qué columna tiene las palabras, así que se toman de las {count, number}. Puedes elegir una abajo, por ejemplo la {column}.
    severalColumns: ningún encabezado indica qué columna tiene las palabras, así que se toman de las columnas {taken} y {last} de {count}. Puedes elegir una abajo, por ejemplo la {column}.
    oneColumn: ningún encabezado indica qué columna tiene las palabras, así que se toman de la columna {column} de {count}. Puedes elegir otra abajo.
    spaces: los espacios separan las palabras. Con comas o saltos de línea, las expresiones quedarían enteras.
    untimedNeedsList: Un juego sin reloj termina al encontrar todas sus palabras, así que necesita una lista.
    languageNeedsList: No hay diccionario para este idioma ({language}), así que hace falta una lista de palabras.
    sentence: "{word} se descarta: parece una frase. Separa las palabras con comas."
    blocked: "{word} se descarta: este es un juego para toda la familia."
    tooShort: "{word} se descarta: una palabra necesita al menos {limit} letras."
    tooLong: "{word} se descarta: una palabra tiene {limit} letras como máximo."
    longerThanBoard: "{word} se descarta: tiene {letters} letras y el tablero solo {tiles} fichas."
    otherScript: "{word} se descarta: las fichas no pueden mostrar la escritura de {letter}. Admiten letras latinas, griegas, cirílicas, armenias y georgianas."
    noSuchTile: "{word} se descarta: lleva {letter}, que no es una ficha en este idioma ({language})."
    apostrophe: "{word} se descarta: lleva un apóstrofo, y las fichas solo tienen letras de la A a la Z."
    hyphen: "{word} se descarta: lleva un guion, y las fichas solo tienen letras de la A a la Z."
    notAToZ: "{word} se descarta: lleva {letter}, y las fichas solo tienen letras de la A a la Z."
    fileTooLarge: "{file} supera el límite de {limit, number} MB. Elige una copia más pequeña."
    cannotShow: Este navegador no puede mostrar la imagen.
    unreadable: No se puede leer {file}. Elige un archivo, no una carpeta ni un enlace.

documents:
  sheets:
    name: Nombre
    metricRuler: Esta regla mide 5 cm. Si no es así, vuelve a imprimir al 100 % o a «tamaño real».
    inchRuler: Esta regla mide 2 pulgadas. Si no es así, vuelve a imprimir al 100 % o a «tamaño real».
    trimPart: Parte {part}. Recorta los bordes discontinuos y haz coincidir las marcas con las de las hojas de arriba y de la izquierda.
    map: Este plano muestra cómo se unen las {pages} hojas siguientes.
    jigsaw: "{pieces, plural, one {# pieza} other {# piezas}}, {size}. Pega la imagen en una cartulina y recorta por las líneas."
    millimetres: "{width, number} × {height, number} mm"
    inches: "{width, number} × {height, number} pulg."
    backingSheet: La base. Coloca cada pieza sobre su contorno.
    cutTiles: Recorta las {tiles} fichas por las líneas discontinuas. Pegadas en cartulina se deslizan mejor.
    layTiles: Coloca las fichas en el marco para formar la imagen. Luego mézclalas deslizándolas y vuelve a ordenarlas.
    findWords: "{level, select, easy {Encuentra todas las palabras. Están en horizontal y en vertical.} medium {Encuentra todas las palabras. Están en horizontal, en vertical y en diagonal.} other {Encuentra todas las palabras. Van en todas las direcciones, también al revés.}}"
    partOf: Parte {part} de {parts}.
    answerKey: Soluciones

  page:
    needsScript: Estos puzles necesitan JavaScript. Abre esta página en un navegador que lo tenga activado.
    cannotOpen: No se puede abrir este puzle
    damaged: Este archivo está dañado o incompleto. Pide otra copia a quien te lo envió.
    oldBrowser: Este navegador es demasiado antiguo para este puzle. Abre el archivo en una versión actual de Chrome, Edge, Firefox o Safari.
