//! Spanish. The translation is model-made.

use crate::PuzzleError;
use crate::board::Piece;
use crate::formats::contest::{Cause, ContestError, Notice};
use crate::formats::{BoardError, LinkError};
use crate::prose::abridged;
use crate::runner::Reason;
use crate::runner::explain::Fate;

use super::grammar::{capitalised, grouped, listed, pieces, plural};
use super::{Label, LineEnd, Phrase, Placed, Problem, Voice};

pub(super) const VOICE: Voice = Voice { label, piece, phrase, problem, notice };

const fn piece(piece: Piece) -> &'static str {
    match piece {
        Piece::King => "rey",
        Piece::Queen => "dama",
        Piece::Rook => "torre",
        Piece::Bishop => "alfil",
        Piece::Knight => "caballo",
        Piece::Nightrider => "jinete nocturno",
        Piece::Archbishop => "arzobispo",
        Piece::Kraken => "kraken",
        Piece::Pawn => "peón",
    }
}

/// The masculine form or the feminine one, by the piece's gender.
const fn agreeing(piece: Piece, masculine: &'static str, feminine: &'static str) -> &'static str {
    if matches!(piece, Piece::Queen | Piece::Rook) { feminine } else { masculine }
}

/// The ending of a participle.
const fn o(placed: &Placed) -> &'static str {
    agreeing(placed.piece, "o", "a")
}

fn number(number: u64) -> String {
    grouped(number, '.')
}

fn count(count: usize, one: &str, other: &str) -> String {
    plural(count, '.', one, other)
}

fn the(placed: &Placed) -> String {
    format!("{} {} de {}", agreeing(placed.piece, "el", "la"), piece(placed.piece), placed.square)
}

fn to_the(placed: &Placed) -> String {
    format!("{} {} de {}", agreeing(placed.piece, "al", "a la"), piece(placed.piece), placed.square)
}

fn moves(moves: usize) -> String {
    count(moves, "# jugada", "# jugadas")
}

fn phrase(phrase: &Phrase) -> String {
    use Phrase::*;
    let named = |placed: &[Placed]| if placed.is_empty() { "nadie".into() } else { pieces(placed, piece) };
    match phrase {
        Label(which) => label(*which).into(),
        Number(n) => number(*n),
        MoreThan(n) => format!("más de {}", number(*n)),
        Move(n) => format!("Jugada {n}"),
        Pawns(n) => count(*n, "# peón", "# peones"),
        Pieces(n) => count(*n, "# pieza", "# piezas"),

        WinsIn(n) => count(*n, "Gana en # jugada", "Gana en # jugadas"),
        Solution { of: 1, .. } => "La única solución más corta".into(),
        Solution { number: n, of } => format!("Solución {} de {}", number(*n), number(*of)),
        Round { number, to, catches, crowned } => format!(
            "Jugada {number}: {} {to}.{}",
            if *catches { "captura en" } else { "a" },
            if *crowned { " Un peón ya es rey: captúralo ahora." } else { "" }
        ),
        // Before the sound of “i”, as in i5, “y” becomes “e”.
        Conflict { pawns, reason } => {
            let and = if pawns.last().is_some_and(|square| square.starts_with('i')) { "e" } else { "y" };
            conflict(&listed(pawns, and), pawns.len(), *reason)
        }
        RunnerBrief(hunter) => format!(
            "{} {} debe capturar todos los peones. Tras cada jugada suya, todos bajan una casilla. Un peón en la última fila le da solo una jugada más.",
            agreeing(*hunter, "El", "La"),
            piece(*hunter)
        ),
        Threatened(n) => count(*n, "# amenazada", "# amenazadas"),
        OfPieces(n) => count(*n, "de # pieza", "de # piezas"),
        By(attackers) => format!("por {}", named(attackers)),
        Relations { piece, victims, attackers } => {
            format!(
                "{}. Ataca a: {}. Es atacad{} por: {}.",
                capitalised(&the(piece)),
                named(victims),
                o(piece),
                named(attackers)
            )
        }
        Resized { dropped, hunter } => {
            let moved = hunter.as_ref().map(|square| format!(" El cazador pasó a {square}.")).unwrap_or_default();
            count(*dropped, "# pieza quedó fuera.", "# piezas quedaron fuera.") + &moved
        }

        PawnsLeft(n) => count(*n, "Queda # peón", "Quedan # peones"),
        CannotMove { piece: hunter, to } => {
            format!("{} {} no puede ir a {to}.", agreeing(*hunter, "El", "La"), piece(*hunter))
        }
        Escaped(square) => format!("El peón de {square} era rey en la última fila, y no lo capturaste enseguida."),
        Trampled(square) => format!("El peón de {square} baja y te pisa."),
        Score { moves: n, fewest } if n == fewest => format!("Usaste {}, el mínimo posible.", moves(*n)),
        Score { moves: n, fewest } => format!("Usaste {}. Se puede hacer en {fewest}.", moves(*n)),
        HintMoves(n) => format!("Desde aquí se gana en {}.", moves(*n)),
        HintPrey(square) => format!("Ve por el peón de {square}."),
        HintMove(square) => format!("Ve a {square}."),
        HintCount(n) => count(*n, "# pieza está amenazada.", "# piezas están amenazadas."),
        HintLook(piece) => format!("Mira otra vez {}.", the(piece)),
        Marked(n) => count(*n, "# marcada.", "# marcadas."),
        Mistakes(n) => count(*n, "# error", "# errores"),
        AttackedBy { piece, attacker } => {
            format!("{} es atacad{} por {}.", capitalised(&the(piece)), o(piece), the(attacker))
        }
        Shielded { piece, attacker, blocker } => {
            format!("{} está a salvo: {} bloquea {}.", capitalised(&the(piece)), the(blocker), to_the(attacker))
        }
        Unattacked(piece) => format!("Nada ataca {}.", to_the(piece)),

        SearchFrom { square, pawns } => {
            format!("Desde {square}, con {}", count(*pawns, "# peón restante", "# peones restantes"))
        }
        Fates(Fate::New | Fate::Wins, n) => {
            count(*n, "# jugada lleva a una posición nueva (+).", "# jugadas llevan a posiciones nuevas (+).")
        }
        Fates(Fate::Seen, n) => count(*n, "# posición ya se vio (=).", "# posiciones ya se vieron (=)."),
        Fates(Fate::Lost, n) => count(*n, "# jugada pierde (✕).", "# jugadas pierden (✕)."),
        Fates(Fate::TooLate, n) => count(*n, "# llega demasiado tarde (…).", "# llegan demasiado tarde (…)."),
        SearchWins(square) => format!("La jugada a {square} captura el último peón (★), y la búsqueda se detiene."),
        ReachedBy(path) if path.is_empty() => "Esta es la posición inicial.".into(),
        ReachedBy(path) => format!("Se llega por {}.", path.join(", ")),
        PathBack(path) => format!("Cada posición sabe de dónde vino: {}.", path.join(", ")),
        Queue(n) => count(*n, "Cola (#)", "Cola (#)"),
        FirstPart(n) => format!(
            "Esta búsqueda es demasiado grande para dibujarla. El árbol muestra sus primeras {} posiciones.",
            number(*n as u64)
        ),
        SoFar(n) => count(*n, "# amenazada hasta ahora", "# amenazadas hasta ahora"),
        Line { piece, end } => {
            capitalised(&the(piece))
                + &match end {
                    LineEnd::Threatens(victim) => {
                        format!(" se detiene en {}, que está amenazad{}.", the(victim), o(victim))
                    }
                    LineEnd::Counted(victim) => {
                        format!(" se detiene en {}, que ya está contad{}.", the(victim), o(victim))
                    }
                    LineEnd::Edge(square) => format!(" llega hasta {square}, y luego se acaba el tablero."),
                    LineEnd::Empty(square) => format!(" da su único paso a {square}, que está vacía."),
                    LineEnd::Everywhere => {
                        " alcanza todas las casillas, así que amenaza a todas las demás piezas.".into()
                    }
                }
        }

        PuzzleOf(n, of) => format!("Problema {n} de {of}"),
        Version(n) => format!("Versión {n}"),
        Case(n) => format!("Caso {n}"),
        CasesOf(n, kind) => count(*n, "# caso de ", "# casos de ") + kind.name(),
        Rows { first, last, of } => format!("{first}–{last} de {}", number(*of as u64)),
        FirstLines(n) => {
            format!("Se muestran las primeras {} líneas. Copiar y Descargar las dan todas.", number(*n as u64))
        }
        LongText { name, kilobytes } => {
            format!("{name}\n{} KB, demasiado largo para mostrarlo aquí.", number(*kilobytes))
        }
        YouWrote(text) => format!("la tuya: {text}"),
        Differ(n) => count(*n, "# respuesta difiere.", "# respuestas difieren."),
        MissingLines(n) => count(*n, "Falta # línea al final.", "Faltan # líneas al final."),
        ExtraLines(n) => count(*n, "Sobra # línea al final.", "Sobran # líneas al final."),
    }
}

fn conflict(pawns: &str, how_many: usize, reason: Reason) -> String {
    match reason {
        Reason::WrongColour => format!(
            "El peón de {pawns} empieza en el color del caballo, y ambos cambian de color en cada ronda, así que nunca se encuentran."
        ),
        Reason::OutOfReach { moves: n } => {
            format!("El peón de {pawns} no se puede alcanzar a tiempo: solo deja {}.", moves(n.into()))
        }
        Reason::TooMany { moves: n } => format!("Hay más peones que jugadas: {pawns} solo dejan {}.", moves(n.into())),
        Reason::Exclusive if how_many == 2 => {
            format!("Los peones de {pawns} se excluyen: se puede capturar uno u otro, pero no ambos.")
        }
        Reason::Exclusive => format!(
            "Los peones de {pawns} se excluyen: se pueden capturar {} cualesquiera, pero no todos.",
            how_many - 1
        ),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) => format!("no se puede abrir este enlace: {}", link_error(error)),
        Problem::Board(error) => board_error(error),
        Problem::Puzzle(error) => puzzle_error(error),
        Problem::Contest(ContestError { line, column, case, cause: why, .. }) => format!("línea {line}, columna {column}, caso {case}: {}", cause(why)),
        Problem::FileTooLarge => "el archivo supera el límite de 100 MB. El comando horseplay lee archivos de cualquier tamaño".into(),
        Problem::WorksheetFull => "una ficha tiene como máximo 24 problemas por versión y debe caber en un enlace de 64 KB. Usa menos problemas o versiones".into(),
        Problem::Export => "este navegador no pudo crear el archivo".into(),
        Problem::Worker => "el trabajo en segundo plano falló. Recarga la página e inténtalo de nuevo; tu tablero se conserva".into(),
    }
}

fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => "el enlace supera el límite de 64 KB".into(),
        LinkError::NoBoard => "el enlace no tiene tablero; quizá se cortó".into(),
        LinkError::Value { key, value, allowed } => {
            format!("el enlace tiene “{key}={value}”, pero {key} puede ser {allowed}")
        }
        LinkError::LongTitle => "el título supera el límite de 120 caracteres".into(),
        LinkError::BoardCount { announced, found } => {
            format!(
                "el enlace debería tener {} y tiene {found}; quizá se cortó",
                count(*announced, "# tablero", "# tableros")
            )
        }
        LinkError::Board(error) => board_error(error),
        LinkError::Puzzle(error) => puzzle_error(error),
    }
}

fn board_error(error: &BoardError) -> String {
    match error {
        BoardError::Empty => "el texto del tablero está vacío".into(),
        BoardError::RowCount(rows) => format!("un tablero tiene 8 o 16 filas separadas por “/”, y este tiene {rows}"),
        BoardError::ShortRow { row, squares, side } => {
            format!("la fila {row} del tablero tiene {squares} de sus {side} casillas")
        }
        BoardError::LongRow { row, side } => format!("la fila {row} del tablero tiene más de {side} casillas"),
        BoardError::Unknown { row, found } => format!(
            "la fila {row} del tablero tiene “{found}”, que no es una pieza (K Q R B N S A E p) ni un número de casillas vacías"
        ),
    }
}

fn puzzle_error(error: &PuzzleError) -> String {
    match error {
        PuzzleError::Hunters(error) if error.0.is_empty() => {
            "Runner Pawns necesita un cazador, como un caballo (N), y este tablero no tiene ninguno".into()
        }
        PuzzleError::Hunters(error) => {
            let hunters =
                abridged(error.0.iter().map(|&(square, hunter)| format!("{} {square}", piece(hunter))).collect());
            format!("Runner Pawns tiene exactamente un cazador, y este tablero tiene {}: {hunters}", error.0.len())
        }
        PuzzleError::Pawns(error) => {
            format!(
                "Chess 2 no tiene peones, y este tablero tiene {}: {}",
                error.0.len(),
                abridged(error.0.iter().map(ToString::to_string).collect())
            )
        }
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Empty => "la entrada está vacía".into(),
        Cause::OnlyHeading { text } => format!("“{text}” se tomó por un encabezado, y no le sigue ningún caso"),
        Cause::OtherPuzzle { found } => format!("esto parece un archivo de {}", found.name()),
        Cause::NotANumber { found } => format!("se esperaba un número entero y hay “{found}”"),
        Cause::TooLarge { found } => format!("el número {found} es demasiado grande"),
        Cause::TooLong => "una palabra o un encabezado supera el límite de 64 KB".into(),
        Cause::UnknownLetter { found } => format!("“{found}” no es la letra de una pieza (K Q R B N S A E)"),
        Cause::TooManyPawns { count } => format!("un caso tiene de 1 a 8 peones, y este anuncia {count}"),
        Cause::TooManyPieces { count } => format!("un caso tiene como máximo 256 piezas, y este anuncia {count}"),
        Cause::NoSuchSquare { number } => {
            format!("la casilla {number} está fuera del tablero, cuyas casillas van de 1 a 64")
        }
        Cause::NoSuchRank { number } => format!("la fila {number} está fuera del tablero, cuyas filas van de 1 a 16"),
        Cause::NoSuchFile { number } => {
            format!("la columna {number} está fuera del tablero, cuyas columnas van de 1 a 16")
        }
        Cause::SharedSquare { number } => format!("hay dos piezas en la casilla {number}"),
        Cause::SharedRankAndFile { rank, file } => format!("hay dos piezas en la fila {rank}, columna {file}"),
        Cause::EndsInsideCase => "la entrada termina en medio de este caso".into(),
        Cause::MissingCases { announced, found } => format!(
            "la entrada termina tras {found} de {}",
            count(*announced, "# caso anunciado", "# casos anunciados")
        ),
        Cause::SeveralCases => "se esperaba un solo caso, y le sigue más texto".into(),
    }
}

fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Heading { line, text } => format!("línea {line}: se omitió “{text}” por ser un encabezado"),
        Notice::AfterClosingZero { line, column } => {
            format!("línea {line}, columna {column}: la lectura se detuvo aquí, tras el 0 final")
        }
        Notice::AfterLastCase { line, column, announced } => {
            format!(
                "línea {line}, columna {column}: la lectura se detuvo aquí, tras {}",
                count(*announced, "el caso anunciado", "los # casos anunciados")
            )
        }
    }
}

const fn label(label: Label) -> &'static str {
    use Label::*;
    match label {
        // The frame
        OwnName => "Español",
        Language => "Idioma",
        Menu => "Menú",
        Worksheets => "Fichas",
        ContestFiles => "Archivos de concurso",
        Rules => "Reglas",
        Keys => "Teclas",
        Present => "Presentar",
        Share => "Compartir",
        Close => "Cerrar",
        Mode => "Modo",
        Build => "Montar",
        Play => "Jugar",
        Explain => "Explicar",
        OpenFullApp => "Abrir en Horseplay",

        // The board
        Board => "Tablero",
        Empty => "vacía",
        Hunter => "pieza cazadora",
        UnderThreat => "bajo amenaza",
        WithMark => "con marca",
        Lifted => "en la mano",
        LegalMove => "jugada posible",
        Highlighted => "en foco",
        PickedUp => "Ve a una casilla y pulsa Intro, o Esc para cancelar.",
        Zoom => "Ampliar",
        ZoomHelp => "Casillas más grandes; desliza para moverte.",

        // Build
        Pieces => "Piezas",
        Erase => "Borrar",
        OtherHunters => "Otros cazadores",
        HunterStays => "El cazador se queda en el tablero. Arrástralo para moverlo.",
        Impossible => "Imposible",
        NoPawns => "No hay peones",
        AddAPawn => "Haz clic en una casilla para poner uno.",
        HowManyMoves => "¿Cuántas jugadas?",
        HowManyThreatened => "¿Cuántas están amenazadas?",
        PreviousSolution => "Solución anterior",
        NextSolution => "Solución siguiente",
        PointAtAPiece => "Señala una pieza para ver a quién ataca y quién la ataca.",
        ShowAll => "Mostrar todas",
        ShowFewer => "Mostrar menos",
        Chess2Brief => "Una pieza está amenazada cuando cualquier otra puede ir a su casilla.",
        HowToPawn => "Haz clic en una casilla para poner o quitar un peón. Arrastra una pieza para moverla.",
        HowToHunter => "Haz clic en una casilla para poner allí esta pieza como cazadora.",
        HowToPiece => "Elige una pieza y haz clic en una casilla para colocarla; otro clic la quita.",
        HowToErase => "Haz clic en una pieza para quitarla.",
        Size => "Tamaño",
        Undo => "Deshacer",
        Redo => "Rehacer",
        Clear => "Vaciar",
        BoardField => "Texto del tablero, enlace o caso de concurso",
        Examples => "Ejemplos",
        New => "Nuevo",
        More => "Mapas, etiquetas y más",
        Map => "Mapa",
        MapOff => "Desactivado",
        MapHunter => "Si el cazador saliera de aquí",
        MapPawn => "Con un peón más aquí",
        MapAttackers => "Atacantes de cada casilla",
        MapHunterLegend => {
            "Cada número es el mínimo de jugadas si el cazador saliera de esa casilla. Un guion indica imposible."
        }
        MapPawnLegend => {
            "Cada número es el mínimo de jugadas con un peón más en esa casilla. Un guion indica imposible."
        }
        MapAttackersLegend => "Cada número dice cuántas piezas atacan esa casilla.",
        SquareLabels => "Nombres de las casillas",
        ChessNames => "Notación de ajedrez",
        ContestNumbers => "Números del concurso",
        CopyCase => "Copiar como caso de concurso",
        NoContestCase => "Para copiar un caso de concurso, usa un caballo y de 1 a 8 peones en 8×8.",

        // Stepping
        Animate => "Animar",
        Run => "Ejecutar",
        Pause => "Pausa",
        Replay => "Repetir",
        Step => "Paso",
        Previous => "Paso atrás",
        Next => "Paso adelante",
        NextMove => "Otra jugada",
        NextPiece => "Otra pieza",
        Speed => "Velocidad",

        // Play
        CatchEveryPawn => "Captura todos los peones",
        RunnerTask => "Usa el mínimo de jugadas, o di que es imposible.",
        HowToPlayRunner => "Haz clic en un punto para ir allí, o arrastra el cazador.",
        WhichThreatened => "¿Quién corre peligro?",
        Chess2Task => "Marca cada pieza que otra puede capturar y comprueba.",
        HowToPlayChess2 => {
            "Haz clic en una pieza para marcarla o desmarcarla. Las Reglas muestran cómo se mueve cada pieza."
        }
        Hint => "Pista",
        NextHint => "Otra pista",
        HintHopeless => "Desde aquí no se puede ganar.",
        HintCulprits => "La causa son los peones marcados.",
        HintCheck => "Tus marcas son correctas. Compruébalas.",
        CannotBeDone => "Es imposible",
        Check => "Comprobar",
        Restart => "Reiniciar",
        GiveUp => "Rendirse",
        ShowSolution => "Ver solución",
        Rewind => "Volver a donde se podía ganar",
        NeverWinnable => "Ninguna posición de esta partida se podía ganar, así que este es el inicio.",
        KeepTrying => "Seguir intentando",
        Perfect => "¡Perfecto!",
        AllCaught => "¡Todos capturados!",
        AllRight => "¡Todo correcto!",
        RightImpossible => "Correcto: es imposible",
        ItCanBeDone => "Pero sí es posible",
        KeepLooking => "Desde la posición inicial hay una forma de capturar todos los peones.",
        PawnsWin => "Ganan los peones",
        NewPuzzle => "Nuevo problema",
        Level => "Nivel",
        Easy => "Fácil",
        Medium => "Medio",
        Hard => "Difícil",
        HunterField => "Cazador",
        SpoilerTitle => "¿Mostrar la respuesta?",
        Spoiler => "Aún no has resuelto este, y salir del juego muestra la respuesta.",
        ShowAnswer => "Mostrar la respuesta",

        // Explain
        SearchTitle => "Búsqueda en anchura",
        SearchStart => {
            "La cola solo tiene el inicio. Las posiciones salen por orden de llegada, así que la primera victoria es la más corta."
        }
        TracingBack => "Desandando el camino",
        QueueEmpty => "La cola está vacía: se han probado todas las posiciones y ninguna gana.",
        SearchGoesOn => "La búsqueda sigue igual, más allá de lo que se puede dibujar.",
        Tree => "El árbol de búsqueda. Haz clic en un nodo para ver su posición.",
        Start => "Inicio",
        FateNew => "posición nueva",
        FateSeen => "ya vista",
        FateLost => "pierde",
        FateTooLate => "demasiado tarde",
        FateWins => "gana",
        CodeTake => "saca de la cola la posición más antigua",
        CodeEachMove => "para cada jugada del cazador:",
        CodeWon => "si no quedan peones: fin",
        CodeLost => "si ganan los peones: omite",
        CodeTooLate => "si faltan jugadas para los peones: omite",
        CodeSeen => "si ya se vio: omite",
        CodeQueue => "añádela a la cola",
        PositionsNeeded => "Posiciones que recorre toda la búsqueda",
        TryEverything => "Probar todo",
        SkipRepeats => "Omitir repetidas",
        CheckDeadlines => "Revisar también los plazos",
        LinesTitle => "Sigue cada línea",
        LinesStart => "Toma las piezas una a una y sigue cada línea hasta que algo la detenga.",
        LinesDone => "Se han seguido todas las líneas. Cada pieza cuenta una vez, sin importar cuántas la ataquen.",
        CodeEachPiece => "para cada línea de cada pieza:",
        CodeFollow => "síguela hasta donde llega la pieza",
        CodeMark => "si acaba en una pieza: márcala",
        CodeCount => "cuenta las piezas marcadas",

        // Presenting
        Reveal => "Revelar la respuesta",
        Conceal => "Ocultar la respuesta",
        Pen => "Lápiz",
        Wipe => "Borrar los dibujos",
        QrCode => "Código QR",
        Exit => "Salir",
        ScanToPlay => "Escanea para intentarlo",
        LocalAddress => {
            "Esta página viene de localhost, así que los móviles no pueden abrir sus códigos QR. Sírvela en tu red con “make run HOST=0.0.0.0” o usa una copia alojada."
        }
        PreviousPuzzle => "Problema anterior",
        NextPuzzle => "Problema siguiente",

        // Sharing
        ShareAs => "Compartir como",
        AsChallenge => "Como reto",
        WithSolution => "Con la solución",
        Explained => "Explicado",
        AsWorksheet => "Ficha y soluciones",
        AsHomework => "Tarea para jugar",
        Title => "Título",
        Link => "Enlace",
        Copy => "Copiar",
        Copied => "Copiado.",
        CopyByHand => "El texto está seleccionado: cópialo con Ctrl+C o una pulsación larga.",
        Pictures => "Imágenes",
        SolutionGif => "La solución en GIF animado",
        Drawing => "Dibujando…",
        Embed => "Insertar en una página",

        // Worksheets
        Puzzle => "Problema",
        PuzzlesEach => "Problemas",
        Versions => "Versiones",
        Preview => "Ver versión",
        NewPuzzles => "Nuevos problemas",
        OwnBoards => "Tus propios tableros",
        Add => "Añadir",
        AddCurrentBoard => "Añadir el del editor",
        PrintKey => "Imprimir las soluciones",
        Print => "Imprimir",
        Making => "Creando problemas",
        Replace => "Cambiar",
        Remove => "Quitar",
        Name => "Nombre",
        AnswerKey => "Soluciones",
        RunnerOnPaper => {
            "Captura todos los peones con la pieza oscura en el mínimo de jugadas, o escribe “imposible”. Tras cada jugada tuya, todos los peones bajan una casilla. Pierdes si un peón te pisa, o si hay uno en la última fila y tu siguiente jugada no lo captura."
        }
        Chess2OnPaper => {
            "Rodea cada pieza que alguna otra puede capturar y cuéntalas. Las piezas no tienen color, y cualquier pieza bloquea una línea."
        }

        // Contest files
        ContestIntro => {
            "Pega un archivo de entrada de cualquiera de los problemas para obtener la salida correcta. Añade la salida de tu programa para ver en qué casos falla."
        }
        Input => "Entrada",
        InputPlaceholder => "Pega o suelta un archivo, como:\n\n1 1 11\n1 60 1\n2 33 60 54\n0",
        RightOutput => "Salida correcta",
        YourOutput => "Salida de tu programa",
        YourOutputPlaceholder => "Pégala o suéltala aquí para comparar.",
        OpenFile => "Abrir archivo",
        Download => "Descargar",
        CaseNumbers => "Case #1:",
        Reading => "Leyendo",
        Cancel => "Cancelar",
        Cancelled => "Cancelado.",
        ShowInText => "Mostrar en el texto",
        AllMatch => "Todas las respuestas coinciden.",
        MakeTestInput => "Generar entrada de prueba",
        TestInputHelp => {
            "Casos válidos que delatan programas erróneos: los extremos de las reglas, mezclados con tableros aleatorios difíciles."
        }
        Seed => "Semilla",
        Make => "Generar",
        Cases => "Casos",
        DifferingCases => "Casos que difieren, de menor a mayor",
        AllCases => "Listar todos los casos",
        PreviousPage => "Página anterior",
        NextPage => "Página siguiente",
        GoToCase => "Ir al caso",
        OpenInEditor => "Abrir en el editor",

        // Rules
        RuleRunnerGoal => {
            "Un cazador, normalmente un caballo, debe capturar todos los peones cayendo sobre ellos. La respuesta es el menor número de jugadas que lo logra."
        }
        RuleRunnerRound => {
            "El cazador juega primero y no puede pasar. Luego cada peón baja una casilla. Los peones bloquean a un cazador que se desliza."
        }
        RuleRunnerLoss => {
            "Un peón en la última fila se vuelve rey, y el cazador tiene exactamente una jugada para capturarlo. El cazador también pierde si un peón lo pisa."
        }
        CreditRunner => "De Sergio Gabriel Tavares, para el ICPC Sudamérica 2003.",
        RuleChess2 => {
            "Las piezas no tienen color y no hay peones. Una pieza está amenazada cuando alguna otra puede ir a su casilla. La respuesta es cuántas están amenazadas."
        }
        RuleChess2Lines => {
            "Una línea llega hasta la primera pieza que encuentra, incluida. Un kraken amenaza todo menos a sí mismo; dos también se amenazan entre sí."
        }
        CreditChess2 => "De la Facebook Hacker Cup 2011, ronda 1B.",
        MovesKing => "una casilla en cualquier dirección.",
        MovesQueen => "por una fila, columna o diagonal.",
        MovesRook => "por una fila o columna.",
        MovesBishop => "por una diagonal.",
        MovesKnight => "dos casillas en un sentido y una de lado, saltando todo.",
        MovesNightrider => "el salto del caballo, repetido en la misma dirección hasta caer en una pieza.",
        MovesArchbishop => "como caballo o como alfil.",
        MovesKraken => "a cualquier otra casilla.",
        MovesPawn => "una casilla hacia abajo en cada ronda.",

        // Keys
        SpaceBar => "Espacio",
        KeysStepping => "Fuera del tablero",
        KeysAnywhere => "En cualquier lugar",
        KeysPresenting => "Al presentar",
        KeyCursor => "Ir de casilla en casilla",
        KeyClick => "Poner, quitar, jugar o marcar",
        KeyCarry => "Levantar una pieza o empezar una flecha",
        KeyPieces => "Elegir esa pieza, o el borrador (X)",
        KeyRun => "Ejecutar o pausar",
        KeyStep => "Paso atrás o adelante",
        KeyChapter => "Una jugada o una pieza entera, en Explicar",
        KeyEnds => "Primer o último paso",
        KeySolutions => "Otras soluciones más cortas",
        KeyPen => "Lápiz; el botón derecho también dibuja",
        LetterKeys => "Las letras sueltas son atajos",

        // Examples
        Showpieces => "Destacados",
        ContestSamples => "Ejemplos del concurso",
        ExampleDetour => "Primero, un rodeo hasta el peón lejano.",
        ExampleSmallSearch => "Una búsqueda pequeña, para seguirla entera en Explicar.",
        ExampleEightMoves => "Ocho jugadas, la partida más larga del 8×8.",
        ExampleEitherOr => "Se puede capturar uno u otro, pero no ambos.",
        ExampleLongChase => "Una larga cacería en 16×16, con una sola solución más corta.",
        ExampleNightriderHunt => "Un jinete nocturno como cazador.",
        ExampleKrakenFeast => "A un kraken le sirve cualquier orden: 16! soluciones.",
        SampleOneJump => "Un salto captura el peón.",
        SampleTooFar => "El peón ya es rey, y está lejos.",
        SampleKingFirst => "Primero el rey, luego el peón.",
        ExampleLongLines => "Un jinete nocturno ataca a seis saltos de distancia.",
        ExampleEightQueens => "Ocho damas, y ninguna está amenazada.",
        ExampleShield => "Un caballo en una casilla de llegada protege a dos piezas.",
        ExampleKnightRing => "Cuatro caballos se atacan en círculo.",
        ExampleNightriderStar => "Un jinete nocturno amenaza a ocho reyes.",
        ExampleLoneKraken => "Un kraken amenaza todo menos a sí mismo.",
        SampleQueenAndBishops => "La dama ataca dos alfiles; el tercero está protegido.",
        SampleBlockedRider => "Un rey separa a dos jinetes nocturnos.",
        SampleDiagonal => "Tres piezas en la misma diagonal.",
        SampleRook => "La torre alcanza tanto la casilla vecina como el borde.",
        SampleKraken => "Un kraken amenaza a cinco damas, y también es amenazado.",
    }
}
