//! Brazilian Portuguese. The translation is model-made.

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
        Piece::King => "rei",
        Piece::Queen => "dama",
        Piece::Rook => "torre",
        Piece::Bishop => "bispo",
        Piece::Knight => "cavalo",
        Piece::Nightrider => "cavaleiro noturno",
        Piece::Archbishop => "arcebispo",
        Piece::Kraken => "kraken",
        Piece::Pawn => "peão",
    }
}

/// The article of a piece's gender, which is also the ending of its participles.
const fn o(piece: Piece) -> char {
    if matches!(piece, Piece::Queen | Piece::Rook) { 'a' } else { 'o' }
}

fn number(number: u64) -> String {
    grouped(number, '.')
}

fn count(count: usize, one: &str, other: &str) -> String {
    plural(count, '.', one, other)
}

fn the(placed: &Placed) -> String {
    format!("{} {} em {}", o(placed.piece), piece(placed.piece), placed.square)
}

fn moves(moves: usize) -> String {
    count(moves, "# lance", "# lances")
}

fn phrase(phrase: &Phrase) -> String {
    use Phrase::*;
    let named = |placed: &[Placed]| if placed.is_empty() { "ninguém".into() } else { pieces(placed, piece) };
    match phrase {
        Label(which) => label(*which).into(),
        Number(n) => number(*n),
        MoreThan(n) => format!("mais de {}", number(*n)),
        Move(n) => format!("Lance {n}"),
        Pawns(n) => count(*n, "# peão", "# peões"),
        Pieces(n) => count(*n, "# peça", "# peças"),

        WinsIn(n) => count(*n, "Vence em # lance", "Vence em # lances"),
        Solution { of: 1, .. } => "A única solução mais curta".into(),
        Solution { number: n, of } => format!("Solução {} de {}", number(*n), number(*of)),
        Round { number, to, catches, crowned } => format!(
            "Lance {number}: {} {to}.{}",
            if *catches { "captura em" } else { "para" },
            if *crowned { " Um peão virou rei: capture-o já." } else { "" }
        ),
        Conflict { pawns, reason } => conflict(&listed(pawns, "e"), pawns.len(), *reason),
        RunnerBrief(hunter) => format!(
            "{} {} precisa capturar todos os peões. Após cada lance seu, todos descem uma casa. Um peão na última fileira lhe dá só mais um lance.",
            o(*hunter).to_ascii_uppercase(),
            piece(*hunter)
        ),
        Threatened(n) => count(*n, "# ameaçada", "# ameaçadas"),
        OfPieces(n) => count(*n, "de # peça", "de # peças"),
        By(attackers) => format!("por {}", named(attackers)),
        Relations { piece, victims, attackers } => {
            format!(
                "{}. Ataca: {}. É atacad{} por: {}.",
                capitalised(&the(piece)),
                named(victims),
                o(piece.piece),
                named(attackers)
            )
        }
        Resized { dropped, hunter } => {
            let moved = hunter.as_ref().map(|square| format!(" O caçador foi para {square}.")).unwrap_or_default();
            count(*dropped, "# peça ficou de fora.", "# peças ficaram de fora.") + &moved
        }

        PawnsLeft(n) => count(*n, "Falta # peão", "Faltam # peões"),
        CannotMove { piece: hunter, to } => {
            format!("{} {} não pode ir para {to}.", o(*hunter).to_ascii_uppercase(), piece(*hunter))
        }
        Escaped(square) => format!("O peão em {square} era rei na última fileira, e você não o capturou na hora."),
        Trampled(square) => format!("O peão em {square} desce e pisa em você."),
        Score { moves: n, fewest } if n == fewest => format!("Você usou {}, o mínimo possível.", moves(*n)),
        Score { moves: n, fewest } => format!("Você usou {}. Dá para fazer em {fewest}.", moves(*n)),
        HintMoves(n) => format!("Daqui, leva {}.", moves(*n)),
        HintPrey(square) => format!("Vá atrás do peão em {square}."),
        HintMove(square) => format!("Vá para {square}."),
        HintCount(n) => count(*n, "# peça está ameaçada.", "# peças estão ameaçadas."),
        HintLook(piece) => format!("Olhe de novo {}.", the(piece)),
        Marked(n) => count(*n, "# marcada.", "# marcadas."),
        Mistakes(n) => count(*n, "# erro", "# erros"),
        AttackedBy { piece, attacker } => {
            format!("{} é atacad{} pel{}.", capitalised(&the(piece)), o(piece.piece), the(attacker))
        }
        Shielded { piece, attacker, blocker } => {
            format!("{} está a salvo: {} bloqueia {}.", capitalised(&the(piece)), the(blocker), the(attacker))
        }
        Unattacked(piece) => format!("Nada ataca {}.", the(piece)),

        SearchFrom { square, pawns } => {
            format!("De {square}, com {}", count(*pawns, "# peão restante", "# peões restantes"))
        }
        Fates(Fate::New | Fate::Wins, n) => {
            count(*n, "# lance leva a uma posição nova (+).", "# lances levam a posições novas (+).")
        }
        Fates(Fate::Seen, n) => count(*n, "# posição já foi vista (=).", "# posições já foram vistas (=)."),
        Fates(Fate::Lost, n) => count(*n, "# lance perde (✕).", "# lances perdem (✕)."),
        Fates(Fate::TooLate, n) => count(*n, "# chega tarde demais (…).", "# chegam tarde demais (…)."),
        SearchWins(square) => format!("O lance para {square} captura o último peão (★), e a busca para."),
        ReachedBy(path) if path.is_empty() => "Esta é a posição inicial.".into(),
        ReachedBy(path) => format!("Alcançada por {}.", path.join(", ")),
        PathBack(path) => format!("Cada posição sabe de onde veio: {}.", path.join(", ")),
        Queue(n) => count(*n, "Fila (#)", "Fila (#)"),
        FirstPart(n) => format!(
            "Esta busca é grande demais para desenhar. A árvore mostra as primeiras {} posições.",
            number(*n as u64)
        ),
        SoFar(n) => count(*n, "# ameaçada até aqui", "# ameaçadas até aqui"),
        Line { piece, end } => {
            capitalised(&the(piece))
                + &match end {
                    LineEnd::Threatens(victim) => {
                        format!(" para n{}, que está ameaçad{}.", the(victim), o(victim.piece))
                    }
                    LineEnd::Counted(victim) => {
                        format!(" para n{}, que já foi contad{}.", the(victim), o(victim.piece))
                    }
                    LineEnd::Edge(square) => format!(" vai até {square}, e então o tabuleiro acaba."),
                    LineEnd::Empty(square) => format!(" dá seu único passo até {square}, que está vazia."),
                    LineEnd::Everywhere => " alcança todas as casas, então ameaça todas as outras peças.".into(),
                }
        }

        PuzzleOf(n, of) => format!("Problema {n} de {of}"),
        Version(n) => format!("Versão {n}"),
        Case(n) => format!("Caso {n}"),
        CasesOf(n, kind) => count(*n, "# caso de ", "# casos de ") + kind.name(),
        Rows { first, last, of } => format!("{first}–{last} de {}", number(*of as u64)),
        FirstLines(n) => format!("Aparecem as primeiras {} linhas. Copiar e Baixar trazem todas.", number(*n as u64)),
        LongText { name, kilobytes } => format!("{name}\n{} KB, longo demais para mostrar aqui.", number(*kilobytes)),
        YouWrote(text) => format!("a sua: {text}"),
        Differ(n) => count(*n, "# resposta difere.", "# respostas diferem."),
        MissingLines(n) => count(*n, "Falta # linha no fim.", "Faltam # linhas no fim."),
        ExtraLines(n) => count(*n, "Sobra # linha no fim.", "Sobram # linhas no fim."),
    }
}

fn conflict(pawns: &str, how_many: usize, reason: Reason) -> String {
    match reason {
        Reason::WrongColour => format!(
            "O peão em {pawns} começa na cor do cavalo, e ambos trocam de cor a cada rodada, então nunca se encontram."
        ),
        Reason::OutOfReach { moves: n } => {
            format!("O peão em {pawns} não pode ser alcançado a tempo: ele só dá {}.", moves(n.into()))
        }
        Reason::TooMany { moves: n } => format!("Há mais peões que lances: {pawns} só dão {}.", moves(n.into())),
        Reason::Exclusive if how_many == 2 => {
            format!("Os peões em {pawns} se excluem: dá para capturar um ou outro, mas não os dois.")
        }
        Reason::Exclusive => {
            format!("Os peões em {pawns} se excluem: dá para capturar quaisquer {}, mas não todos.", how_many - 1)
        }
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) => format!("não foi possível abrir este link: {}", link_error(error)),
        Problem::Board(error) => board_error(error),
        Problem::Puzzle(error) => puzzle_error(error),
        Problem::Contest(ContestError { line, column, case, cause: why, .. }) => format!("linha {line}, coluna {column}, caso {case}: {}", cause(why)),
        Problem::FileTooLarge => "o arquivo passa do limite de 100 MB. O comando horseplay lê arquivos de qualquer tamanho".into(),
        Problem::WorksheetFull => "uma ficha tem no máximo 24 problemas por versão e precisa caber em um link de 64 KB. Use menos problemas ou versões".into(),
        Problem::Export => "este navegador não conseguiu gerar o arquivo".into(),
        Problem::Worker => "o trabalho em segundo plano falhou. Recarregue a página e tente de novo; seu tabuleiro fica guardado".into(),
    }
}

fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => "o link passa do limite de 64 KB".into(),
        LinkError::NoBoard => "o link não tem tabuleiro; talvez tenha sido cortado".into(),
        LinkError::Value { key, value, allowed } => format!("o link tem “{key}={value}”, mas {key} pode ser {allowed}"),
        LinkError::LongTitle => "o título passa do limite de 120 caracteres".into(),
        LinkError::BoardCount { announced, found } => {
            format!(
                "o link deveria ter {} e tem {found}; talvez tenha sido cortado",
                count(*announced, "# tabuleiro", "# tabuleiros")
            )
        }
        LinkError::Board(error) => board_error(error),
        LinkError::Puzzle(error) => puzzle_error(error),
    }
}

fn board_error(error: &BoardError) -> String {
    match error {
        BoardError::Empty => "o texto do tabuleiro está vazio".into(),
        BoardError::RowCount(rows) => format!("um tabuleiro tem 8 ou 16 fileiras separadas por “/”, e este tem {rows}"),
        BoardError::ShortRow { row, squares, side } => {
            format!("a fileira {row} do tabuleiro tem {squares} de suas {side} casas")
        }
        BoardError::LongRow { row, side } => format!("a fileira {row} do tabuleiro tem mais de {side} casas"),
        BoardError::Unknown { row, found } => format!(
            "a fileira {row} do tabuleiro tem “{found}”, que não é peça (K Q R B N S A E p) nem contagem de casas vazias"
        ),
    }
}

fn puzzle_error(error: &PuzzleError) -> String {
    match error {
        PuzzleError::Hunters(error) if error.0.is_empty() => {
            "Runner Pawns precisa de um caçador, como um cavalo (N), e este tabuleiro não tem nenhum".into()
        }
        PuzzleError::Hunters(error) => {
            let hunters =
                abridged(error.0.iter().map(|&(square, hunter)| format!("{} {square}", piece(hunter))).collect());
            format!("Runner Pawns tem exatamente um caçador, e este tabuleiro tem {}: {hunters}", error.0.len())
        }
        PuzzleError::Pawns(error) => {
            format!(
                "Chess 2 não tem peões, e este tabuleiro tem {}: {}",
                error.0.len(),
                abridged(error.0.iter().map(ToString::to_string).collect())
            )
        }
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Empty => "a entrada está vazia".into(),
        Cause::OnlyHeading { text } => format!("“{text}” foi tomado por um cabeçalho, e nenhum caso vem depois"),
        Cause::OtherPuzzle { found } => format!("isto parece um arquivo de {}", found.name()),
        Cause::NotANumber { found } => format!("esperava-se um número inteiro, e há “{found}”"),
        Cause::TooLarge { found } => format!("o número {found} é grande demais"),
        Cause::TooLong => "uma palavra ou um cabeçalho passa do limite de 64 KB".into(),
        Cause::UnknownLetter { found } => format!("“{found}” não é a letra de uma peça (K Q R B N S A E)"),
        Cause::TooManyPawns { count } => format!("um caso tem de 1 a 8 peões, e este anuncia {count}"),
        Cause::TooManyPieces { count } => format!("um caso tem no máximo 256 peças, e este anuncia {count}"),
        Cause::NoSuchSquare { number } => format!("a casa {number} está fora do tabuleiro, cujas casas vão de 1 a 64"),
        Cause::NoSuchRank { number } => {
            format!("a fileira {number} está fora do tabuleiro, cujas fileiras vão de 1 a 16")
        }
        Cause::NoSuchFile { number } => {
            format!("a coluna {number} está fora do tabuleiro, cujas colunas vão de 1 a 16")
        }
        Cause::SharedSquare { number } => format!("há duas peças na casa {number}"),
        Cause::SharedRankAndFile { rank, file } => format!("há duas peças na fileira {rank}, coluna {file}"),
        Cause::EndsInsideCase => "a entrada termina no meio deste caso".into(),
        Cause::MissingCases { announced, found } => {
            format!("a entrada termina após {found} de {}", count(*announced, "# caso anunciado", "# casos anunciados"))
        }
        Cause::SeveralCases => "esperava-se um só caso, e há mais texto depois dele".into(),
    }
}

fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Heading { line, text } => format!("linha {line}: “{text}” foi ignorado por ser um cabeçalho"),
        Notice::AfterClosingZero { line, column } => {
            format!("linha {line}, coluna {column}: a leitura parou aqui, após o 0 final")
        }
        Notice::AfterLastCase { line, column, announced } => {
            format!(
                "linha {line}, coluna {column}: a leitura parou aqui, após {}",
                count(*announced, "o caso anunciado", "os # casos anunciados")
            )
        }
    }
}

const fn label(label: Label) -> &'static str {
    use Label::*;
    match label {
        // The frame
        OwnName => "Português",
        Language => "Idioma",
        Menu => "Menu",
        Worksheets => "Fichas",
        ContestFiles => "Arquivos de prova",
        Rules => "Regras",
        Keys => "Teclas",
        Present => "Apresentar",
        Share => "Compartilhar",
        Close => "Fechar",
        Mode => "Modo",
        Build => "Montar",
        Play => "Jogar",
        Explain => "Explicar",
        OpenFullApp => "Abrir no Horseplay",

        // The board
        Board => "Tabuleiro",
        Empty => "vazia",
        Hunter => "peça caçadora",
        UnderThreat => "sob ameaça",
        WithMark => "com marca",
        Lifted => "na mão",
        LegalMove => "lance possível",
        Highlighted => "em destaque",
        PickedUp => "Vá até uma casa e pressione Enter, ou Esc para cancelar.",
        Zoom => "Ampliar",
        ZoomHelp => "Casas maiores; deslize para percorrer.",

        // Build
        Pieces => "Peças",
        Erase => "Apagar",
        OtherHunters => "Outros caçadores",
        HunterStays => "O caçador fica no tabuleiro. Arraste-o para movê-lo.",
        Impossible => "Impossível",
        NoPawns => "Nenhum peão",
        AddAPawn => "Clique em uma casa para pôr um.",
        HowManyMoves => "Quantos lances?",
        HowManyThreatened => "Quantas estão ameaçadas?",
        PreviousSolution => "Solução anterior",
        NextSolution => "Próxima solução",
        PointAtAPiece => "Aponte para uma peça para ver quem ela ataca e quem a ataca.",
        ShowAll => "Mostrar todas",
        ShowFewer => "Mostrar menos",
        Chess2Brief => "Uma peça está ameaçada quando qualquer outra pode ir para a sua casa.",
        HowToPawn => "Clique em uma casa para pôr ou tirar um peão. Arraste uma peça para movê-la.",
        HowToHunter => "Clique em uma casa para pôr ali esta peça como caçadora.",
        HowToPiece => "Escolha uma peça e clique em uma casa para colocá-la; clique de novo para tirá-la.",
        HowToErase => "Clique em uma peça para tirá-la.",
        Size => "Tamanho",
        Undo => "Desfazer",
        Redo => "Refazer",
        Clear => "Limpar",
        BoardField => "Texto do tabuleiro, link ou caso de prova",
        Examples => "Exemplos",
        New => "Novo",
        More => "Mapas, rótulos e mais",
        Map => "Mapa",
        MapOff => "Desligado",
        MapHunter => "Se o caçador saísse daqui",
        MapPawn => "Com mais um peão aqui",
        MapAttackers => "Atacantes de cada casa",
        MapHunterLegend => {
            "Cada número é o mínimo de lances se o caçador saísse daquela casa. Um traço indica impossível."
        }
        MapPawnLegend => "Cada número é o mínimo de lances com mais um peão naquela casa. Um traço indica impossível.",
        MapAttackersLegend => "Cada número diz quantas peças atacam aquela casa.",
        SquareLabels => "Nomes das casas",
        ChessNames => "Notação de xadrez",
        ContestNumbers => "Números da prova",
        CopyCase => "Copiar como caso de prova",
        NoContestCase => "Para copiar um caso de prova, use um cavalo e de 1 a 8 peões no 8×8.",

        // Stepping
        Animate => "Animar",
        Run => "Rodar",
        Pause => "Pausar",
        Replay => "Repetir",
        Step => "Passo",
        Previous => "Voltar um passo",
        Next => "Avançar um passo",
        NextMove => "Próximo lance",
        NextPiece => "Próxima peça",
        Speed => "Velocidade",

        // Play
        CatchEveryPawn => "Capture todos os peões",
        RunnerTask => "Use o mínimo de lances, ou diga que é impossível.",
        HowToPlayRunner => "Clique em um ponto para ir até lá, ou arraste o caçador.",
        WhichThreatened => "Quem corre perigo?",
        Chess2Task => "Marque cada peça que outra pode capturar e confira.",
        HowToPlayChess2 => "Clique em uma peça para marcar ou desmarcar. As Regras mostram como cada peça se move.",
        Hint => "Dica",
        NextHint => "Outra dica",
        HintHopeless => "Daqui não dá para vencer.",
        HintCulprits => "O motivo são os peões marcados.",
        HintCheck => "Suas marcas estão certas. Confira.",
        CannotBeDone => "É impossível",
        Check => "Conferir",
        Restart => "Recomeçar",
        GiveUp => "Desistir",
        ShowSolution => "Ver solução",
        Rewind => "Voltar a onde dava para vencer",
        NeverWinnable => "Nenhuma posição desta partida podia ser vencida, então este é o início.",
        KeepTrying => "Continuar tentando",
        Perfect => "Perfeito!",
        AllCaught => "Todos capturados!",
        AllRight => "Tudo certo!",
        RightImpossible => "Certo: é impossível",
        ItCanBeDone => "Mas é possível",
        KeepLooking => "Da posição inicial há um jeito de capturar todos os peões.",
        PawnsWin => "Os peões vencem",
        NewPuzzle => "Novo problema",
        Level => "Nível",
        Easy => "Fácil",
        Medium => "Médio",
        Hard => "Difícil",
        HunterField => "Caçador",
        SpoilerTitle => "Mostrar a resposta?",
        Spoiler => "Você ainda não resolveu este, e sair do jogo mostra a resposta.",
        ShowAnswer => "Mostrar a resposta",

        // Explain
        SearchTitle => "Busca em largura",
        SearchStart => {
            "A fila só tem o início. As posições saem por ordem de chegada, então a primeira vitória é a mais curta."
        }
        TracingBack => "Refazendo o caminho",
        QueueEmpty => "A fila está vazia: todas as posições foram testadas e nenhuma vence.",
        SearchGoesOn => "A busca continua do mesmo jeito, além do que dá para desenhar.",
        Tree => "A árvore de busca. Clique em um nó para ver a posição.",
        Start => "Início",
        FateNew => "posição nova",
        FateSeen => "já vista",
        FateLost => "perde",
        FateTooLate => "tarde demais",
        FateWins => "vence",
        CodeTake => "tire da fila a posição mais antiga",
        CodeEachMove => "para cada lance do caçador:",
        CodeWon => "se não restam peões: fim",
        CodeLost => "se os peões vencem: pule",
        CodeTooLate => "se faltam lances para os peões: pule",
        CodeSeen => "se já foi vista: pule",
        CodeQueue => "ponha-a na fila",
        PositionsNeeded => "Posições que a busca inteira percorre",
        TryEverything => "Tentar tudo",
        SkipRepeats => "Pular repetidas",
        CheckDeadlines => "Conferir também os prazos",
        LinesTitle => "Siga cada linha",
        LinesStart => "Tome as peças uma a uma e siga cada linha até que algo a detenha.",
        LinesDone => "Todas as linhas foram seguidas. Cada peça conta uma vez, não importa quantas a ataquem.",
        CodeEachPiece => "para cada linha de cada peça:",
        CodeFollow => "siga-a até onde a peça alcança",
        CodeMark => "se termina em uma peça: marque-a",
        CodeCount => "conte as peças marcadas",

        // Presenting
        Reveal => "Revelar a resposta",
        Conceal => "Ocultar a resposta",
        Pen => "Caneta",
        Wipe => "Apagar os desenhos",
        QrCode => "Código QR",
        Exit => "Sair",
        ScanToPlay => "Escaneie para tentar",
        LocalAddress => {
            "Esta página vem de localhost, então os celulares não abrem seus códigos QR. Sirva-a na sua rede com “make run HOST=0.0.0.0” ou use uma cópia hospedada."
        }
        PreviousPuzzle => "Problema anterior",
        NextPuzzle => "Próximo problema",

        // Sharing
        ShareAs => "Compartilhar como",
        AsChallenge => "Como desafio",
        WithSolution => "Com a solução",
        Explained => "Explicado",
        AsWorksheet => "Ficha e gabarito",
        AsHomework => "Tarefa para jogar",
        Title => "Título",
        Link => "Link",
        Copy => "Copiar",
        Copied => "Copiado.",
        CopyByHand => "O texto está selecionado: copie com Ctrl+C ou um toque longo.",
        Pictures => "Imagens",
        SolutionGif => "A solução em GIF animado",
        Drawing => "Desenhando…",
        Embed => "Incorporar em uma página",

        // Worksheets
        Puzzle => "Problema",
        PuzzlesEach => "Problemas",
        Versions => "Versões",
        Preview => "Ver versão",
        NewPuzzles => "Novos problemas",
        OwnBoards => "Seus próprios tabuleiros",
        Add => "Adicionar",
        AddCurrentBoard => "Adicionar o do editor",
        PrintKey => "Imprimir o gabarito",
        Print => "Imprimir",
        Making => "Criando problemas",
        Replace => "Trocar",
        Remove => "Remover",
        Name => "Nome",
        AnswerKey => "Gabarito",
        RunnerOnPaper => {
            "Capture todos os peões com a peça escura no mínimo de lances, ou escreva “impossível”. Após cada lance seu, todos os peões descem uma casa. Você perde se um peão pisar em você, ou se um estiver na última fileira e seu próximo lance não o capturar."
        }
        Chess2OnPaper => {
            "Circule cada peça que alguma outra pode capturar e conte-as. As peças não têm cor, e qualquer peça bloqueia uma linha."
        }

        // Contest files
        ContestIntro => {
            "Cole um arquivo de entrada de qualquer dos problemas para obter a saída certa. Junte a saída do seu programa para achar os casos que ele erra."
        }
        Input => "Entrada",
        InputPlaceholder => "Cole ou solte um arquivo, como:\n\n1 1 11\n1 60 1\n2 33 60 54\n0",
        RightOutput => "Saída certa",
        YourOutput => "Saída do seu programa",
        YourOutputPlaceholder => "Cole ou solte aqui para comparar.",
        OpenFile => "Abrir arquivo",
        Download => "Baixar",
        CaseNumbers => "Case #1:",
        Reading => "Lendo",
        Cancel => "Cancelar",
        Cancelled => "Cancelado.",
        ShowInText => "Mostrar no texto",
        AllMatch => "Todas as respostas conferem.",
        MakeTestInput => "Gerar entrada de teste",
        TestInputHelp => {
            "Casos válidos que pegam programas errados: os extremos das regras, misturados a tabuleiros aleatórios difíceis."
        }
        Seed => "Semente",
        Make => "Gerar",
        Cases => "Casos",
        DifferingCases => "Casos que diferem, do menor ao maior",
        AllCases => "Listar todos os casos",
        PreviousPage => "Página anterior",
        NextPage => "Próxima página",
        GoToCase => "Ir ao caso",
        OpenInEditor => "Abrir no editor",

        // Rules
        RuleRunnerGoal => {
            "Um caçador, em geral um cavalo, precisa capturar todos os peões caindo sobre eles. A resposta é o menor número de lances que basta."
        }
        RuleRunnerRound => {
            "O caçador joga primeiro e não pode passar a vez. Depois, cada peão desce uma casa. Os peões bloqueiam um caçador que desliza."
        }
        RuleRunnerLoss => {
            "Um peão na última fileira vira rei, e o caçador tem exatamente um lance para capturá-lo. O caçador também perde se um peão pisar nele."
        }
        CreditRunner => "De Sergio Gabriel Tavares, para o ICPC América do Sul 2003.",
        RuleChess2 => {
            "As peças não têm cor, e não há peões. Uma peça está ameaçada quando alguma outra pode ir para a sua casa. A resposta é quantas estão ameaçadas."
        }
        RuleChess2Lines => {
            "Uma linha vai até a primeira peça que encontra, inclusive. Um kraken ameaça tudo, menos a si mesmo; dois também se ameaçam."
        }
        CreditChess2 => "Da Facebook Hacker Cup 2011, rodada 1B.",
        MovesKing => "uma casa em qualquer direção.",
        MovesQueen => "por uma fileira, coluna ou diagonal.",
        MovesRook => "por uma fileira ou coluna.",
        MovesBishop => "por uma diagonal.",
        MovesKnight => "duas casas em um sentido e uma de lado, saltando tudo.",
        MovesNightrider => "o salto do cavalo, repetido na mesma direção até cair em uma peça.",
        MovesArchbishop => "como cavalo ou como bispo.",
        MovesKraken => "para qualquer outra casa.",
        MovesPawn => "uma casa para baixo a cada rodada.",

        // Keys
        SpaceBar => "Espaço",
        KeysStepping => "Fora do tabuleiro",
        KeysAnywhere => "Em qualquer lugar",
        KeysPresenting => "Ao apresentar",
        KeyCursor => "Ir de casa em casa",
        KeyClick => "Pôr, tirar, jogar ou marcar",
        KeyCarry => "Pegar uma peça ou começar uma seta",
        KeyPieces => "Escolher essa peça, ou a borracha (X)",
        KeyRun => "Rodar ou pausar",
        KeyStep => "Voltar ou avançar um passo",
        KeyChapter => "Um lance ou uma peça inteira, em Explicar",
        KeyEnds => "Primeiro ou último passo",
        KeySolutions => "Outras soluções mais curtas",
        KeyPen => "Caneta; o botão direito também desenha",
        LetterKeys => "Letras isoladas são atalhos",

        // Examples
        Showpieces => "Destaques",
        ContestSamples => "Exemplos da prova",
        ExampleDetour => "Primeiro, um desvio até o peão distante.",
        ExampleSmallSearch => "Uma busca pequena, para seguir inteira em Explicar.",
        ExampleEightMoves => "Oito lances, a partida mais longa do 8×8.",
        ExampleEitherOr => "Dá para capturar um ou outro, mas não os dois.",
        ExampleLongChase => "Uma longa caçada no 16×16, com uma só solução mais curta.",
        ExampleNightriderHunt => "Um cavaleiro noturno como caçador.",
        ExampleKrakenFeast => "Para um kraken, qualquer ordem serve: 16! soluções.",
        SampleOneJump => "Um salto captura o peão.",
        SampleTooFar => "O peão já é rei, e está longe.",
        SampleKingFirst => "Primeiro o rei, depois o peão.",
        ExampleLongLines => "Um cavaleiro noturno ataca a seis saltos de distância.",
        ExampleEightQueens => "Oito damas, e nenhuma está ameaçada.",
        ExampleShield => "Um cavalo em uma casa de pouso protege duas peças.",
        ExampleKnightRing => "Quatro cavalos se atacam em círculo.",
        ExampleNightriderStar => "Um cavaleiro noturno ameaça oito reis.",
        ExampleLoneKraken => "Um kraken ameaça tudo, menos a si mesmo.",
        SampleQueenAndBishops => "A dama ataca dois bispos; o terceiro está protegido.",
        SampleBlockedRider => "Um rei separa dois cavaleiros noturnos.",
        SampleDiagonal => "Três peças na mesma diagonal.",
        SampleRook => "A torre alcança tanto a vizinha quanto a borda.",
        SampleKraken => "Um kraken ameaça cinco damas, e também é ameaçado.",
    }
}
