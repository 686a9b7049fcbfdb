package syntax

import (
	"hash/maphash"
	"iter"
	"math/bits"
)

// Word is a spelling with its hash. Each stage looks up most words of every file, and hashing them again from
// all over the source text would cost more than the rest of its work.
type Word struct {
	Text string
	hash uint32
}

var wordSeed = maphash.MakeSeed()

// NewWord hashes a spelling. File.Word has those of a file ready.
func NewWord(text string) Word { return Word{text, uint32(maphash.String(wordSeed, text))} }

// Dictionary maps words to values, and keeps their order. The zero value is empty.
type Dictionary[T any] struct {
	// slots is an open-addressed table, at most half full.
	slots   []slot
	entries []entry[T]
}

type slot struct {
	hash uint32
	// number counts entries from 1, and is 0 in a free slot.
	number uint32
}

type entry[T any] struct {
	text  string
	hash  uint32
	value T
}

func (d *Dictionary[T]) slotOf(w Word) *slot {
	for i, mask := w.hash, uint32(len(d.slots)-1); ; i++ {
		if s := &d.slots[i&mask]; s.number == 0 || s.hash == w.hash && d.entries[s.number-1].text == w.Text {
			return s
		}
	}
}

// Get returns a word's value, or the zero value.
func (d *Dictionary[T]) Get(w Word) (value T) {
	if len(d.slots) > 0 {
		if s := d.slotOf(w); s.number > 0 {
			return d.entries[s.number-1].value
		}
	}
	return value
}

// At adds a word if it is new, and returns the place of its value, which is valid until the next addition.
func (d *Dictionary[T]) At(w Word) *T {
	if len(d.entries) == cap(d.entries) {
		d.Reserve(2*len(d.entries) + 8)
	}
	s := d.slotOf(w)
	if s.number == 0 {
		d.entries = append(d.entries, entry[T]{text: w.Text, hash: w.hash})
		*s = slot{w.hash, uint32(len(d.entries))}
	}
	return &d.entries[s.number-1].value
}

// Reserve makes room for count words, which must be no fewer than it has.
func (d *Dictionary[T]) Reserve(count int) {
	d.entries = append(make([]entry[T], 0, count), d.entries...)
	d.slots = make([]slot, 1<<bits.Len(uint(2*count)))
	for i, e := range d.entries {
		*d.slotOf(Word{e.text, e.hash}) = slot{e.hash, uint32(i + 1)}
	}
}

// All yields the words and their values, in order of addition.
func (d *Dictionary[T]) All() iter.Seq2[Word, T] {
	return func(yield func(Word, T) bool) {
		for _, e := range d.entries {
			if !yield(Word{e.text, e.hash}, e.value) {
				return
			}
		}
	}
}

// WordSet is a set of words.
type WordSet struct{ words Dictionary[bool] }

// Add puts a word in the set.
func (s *WordSet) Add(w Word) { *s.words.At(w) = true }

// Has reports whether a word is in the set.
func (s *WordSet) Has(w Word) bool { return s.words.Get(w) }

// Empty reports whether the set has no word.
func (s *WordSet) Empty() bool { return len(s.words.entries) == 0 }
