package syntax

// Sym identifies a token's spelling. Literals, punctuation and keywords have
// the same Sym everywhere; other names are numbered per file from FirstName,
// so a stage can keep what it knows of each name in a slice.
type Sym uint32

// Tokens that are not words. `>>` is two Greater tokens, as it may close two templates.
const (
	EOF Sym = iota
	Number
	String
	Char
	HeaderName
	Stray
	CompoundAssign
	LParen
	LBracket
	LBrace
	RParen
	RBracket
	RBrace
	Semicolon
	Comma
	Colon
	Scoped
	Dot
	Arrow
	Ellipsis
	Question
	Less
	Greater
	LessEqual
	GreaterEqual
	Equal
	NotEqual
	ShiftLeft
	LaunchOpen
	Plus
	Minus
	Star
	Slash
	Percent
	Amp
	Pipe
	Caret
	Tilde
	Not
	AndAnd
	OrOr
	Increment
	Decrement
	Assign
	Hash
	HashHash
	firstWord
)

// Keywords, in the groups that the predicates below test for.
const (
	KwIf = firstWord + iota
	KwElse
	KwFor
	KwWhile
	KwDo
	KwSwitch
	KwCase
	KwDefault
	KwReturn
	KwBreak
	KwContinue
	KwGoto
	KwTry
	KwCatch
	KwAsm
	KwNamespace
	KwUsing
	KwTemplate
	KwTypename
	KwClass
	KwStruct
	KwUnion
	KwEnum
	KwOperator
	KwPublic
	KwPrivate
	KwProtected
	KwStaticAssert
	KwDecltype
	KwSizeof
	KwNew
	KwDelete
	KwThis
	KwThrow
	KwNoexcept
	KwRequires
	KwConcept
	KwVoid
	KwAuto
	kwOtherType
	KwConst
	KwConstexpr
	KwVolatile
	KwStatic
	KwExtern
	KwInline
	KwTypedef
	KwFriend
	KwRegister
	KwGlobal
	KwDevice
	KwHost
	KwShared
	KwConstant
	KwManaged
	kwOtherSpecifier
	kwAttribute

	// FirstName is the Sym of the first name in a file that is not a keyword.
	FirstName
)

var keywords = map[string]Sym{
	"if": KwIf, "else": KwElse, "for": KwFor, "while": KwWhile, "do": KwDo,
	"switch": KwSwitch, "case": KwCase, "default": KwDefault, "return": KwReturn, "break": KwBreak,
	"continue": KwContinue, "goto": KwGoto, "try": KwTry, "catch": KwCatch, "asm": KwAsm,
	"namespace": KwNamespace, "using": KwUsing, "template": KwTemplate, "typename": KwTypename, "class": KwClass,
	"struct": KwStruct, "union": KwUnion, "enum": KwEnum, "operator": KwOperator, "public": KwPublic,
	"private": KwPrivate, "protected": KwProtected, "static_assert": KwStaticAssert, "decltype": KwDecltype, "sizeof": KwSizeof,
	"new": KwNew, "delete": KwDelete, "this": KwThis, "throw": KwThrow, "noexcept": KwNoexcept,
	"requires": KwRequires, "concept": KwConcept,
	"void": KwVoid, "auto": KwAuto,
	"const": KwConst, "constexpr": KwConstexpr, "volatile": KwVolatile, "static": KwStatic, "extern": KwExtern,
	"inline": KwInline, "typedef": KwTypedef, "friend": KwFriend, "register": KwRegister,
	"__global__": KwGlobal, "__device__": KwDevice, "__host__": KwHost, "__shared__": KwShared, "__constant__": KwConstant,
	"__managed__": KwManaged,
	"__asm":       KwAsm, "__asm__": KwAsm,
	"typeof": KwDecltype, "__typeof": KwDecltype, "__typeof__": KwDecltype,
	"__volatile__": KwVolatile, "__volatile": KwVolatile,
	"_Static_assert": KwStaticAssert,
	"__inline":       KwInline, "__inline__": KwInline, "__forceinline__": KwInline, "__forceinline": KwInline,
	"bool": kwOtherType, "char": kwOtherType, "short": kwOtherType, "int": kwOtherType,
	"long": kwOtherType, "float": kwOtherType, "double": kwOtherType, "signed": kwOtherType,
	"unsigned": kwOtherType, "wchar_t": kwOtherType, "__int128": kwOtherType, "_Complex": kwOtherType,
	"mutable": kwOtherSpecifier, "virtual": kwOtherSpecifier, "explicit": kwOtherSpecifier, "thread_local": kwOtherSpecifier,
	"consteval": kwOtherSpecifier, "constinit": kwOtherSpecifier, "__restrict": kwOtherSpecifier, "__restrict__": kwOtherSpecifier,
	"__noinline__": kwOtherSpecifier, "__grid_constant__": kwOtherSpecifier, "__extension__": kwOtherSpecifier, "__cdecl": kwOtherSpecifier,
	"__stdcall":     kwOtherSpecifier,
	"__attribute__": kwAttribute, "__attribute": kwAttribute, "__declspec": kwAttribute, "alignas": kwAttribute,
	"_Alignas": kwAttribute, "__align__": kwAttribute, "__launch_bounds__": kwAttribute, "__maxnreg__": kwAttribute,
	"__builtin_align__": kwAttribute, "__cluster_dims__": kwAttribute, "_Pragma": kwAttribute, "__pragma": kwAttribute,
}

var punctuation = map[string]Sym{
	"(": LParen, "[": LBracket, "{": LBrace, ")": RParen, "]": RBracket, "}": RBrace,
	";": Semicolon, ",": Comma, ":": Colon, "::": Scoped, ".": Dot, "->": Arrow,
	"...": Ellipsis, "?": Question, "<": Less, ">": Greater, "<=": LessEqual, ">=": GreaterEqual,
	"==": Equal, "!=": NotEqual, "<<": ShiftLeft, "<<<": LaunchOpen, "+": Plus, "-": Minus,
	"*": Star, "/": Slash, "%": Percent, "&": Amp, "|": Pipe, "^": Caret,
	"~": Tilde, "!": Not, "&&": AndAnd, "||": OrOr, "++": Increment, "--": Decrement,
	"=": Assign, "#": Hash, "##": HashHash,
	"+=": CompoundAssign, "-=": CompoundAssign, "*=": CompoundAssign, "/=": CompoundAssign,
	"%=": CompoundAssign, "&=": CompoundAssign, "|=": CompoundAssign, "^=": CompoundAssign,
	"<<=": CompoundAssign, ">>=": CompoundAssign,
}

// IsWord reports whether s is a keyword or a name.
func (s Sym) IsWord() bool { return s >= firstWord }

// IsName reports whether s is an identifier that is not a keyword.
func (s Sym) IsName() bool { return s >= FirstName }

// IsOpener reports whether s is `(`, `[` or `{`.
func (s Sym) IsOpener() bool { return LParen <= s && s <= LBrace }

// IsCloser reports whether s is `)`, `]` or `}`.
func (s Sym) IsCloser() bool { return RParen <= s && s <= RBrace }

// IsLiteral reports whether s is a number, a string or a character.
func (s Sym) IsLiteral() bool { return Number <= s && s <= Char }

// IsTypeKeyword reports whether s is a keyword such as `int`.
func (s Sym) IsTypeKeyword() bool { return KwVoid <= s && s <= kwOtherType }

// IsSpecifier reports whether s is a keyword such as `const` or `__device__`.
func (s Sym) IsSpecifier() bool { return KwConst <= s && s <= kwOtherSpecifier }

// IsAttribute reports whether s takes a parenthesised list and decorates a declaration, as `alignas` does.
func (s Sym) IsAttribute() bool { return s == kwAttribute }

// EndsOperand reports whether an operator after s is binary or postfix.
func (s Sym) EndsOperand() bool {
	return s.IsName() || s.IsLiteral() || s == RParen || s == RBracket || s == KwThis
}

func (s Sym) startsStatement() bool { return KwIf <= s && s <= KwAsm }
