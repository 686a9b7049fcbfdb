// Stable sorts of the tile of items that a block or a warp holds.
#pragma once

#include <syclify/detail/radix_order.hpp>
#include <syclify/detail/teams.hpp>

namespace syclify::detail {

template <class Key, class Value, int Size> union sort_room {
  Key keys[Size];
  Value values[Size];
};

template <class Key, class Value, class Team, int Items>
class team_sort : public collective<sort_room<Key, Value, Team::size * Items>> {
public:
  using team_sort::collective::collective;

protected:
  static constexpr int tile = Team::size * Items;

  // A merge sort in which each key stays with its work-item, which tracks its place. Those past `valid` stay
  // put.
  template <class Less, class From, class... Values>
  void sort(Less less, int valid, From from, Key (&keys)[Items], Values &...values) {
    int places[Items];
    for (int i = 0; i < Items; ++i)
      places[i] = Team::rank() * Items + i;
    for (int width = 1; width < tile; width *= 2) {
      Team::sync();
      for (int i = 0; i < Items; ++i)
        this->room.keys[places[i]] = keys[i];
      Team::sync();
      for (int i = 0; i < Items; ++i)
        if (places[i] < valid)
          places[i] = merged_place(keys[i], places[i], width, std::min(valid, tile), less);
    }
    auto to = [&](int i) { return places[i]; };
    detail::rearrange<Team>(this->room.keys, keys, keys, to, from);
    (detail::rearrange<Team>(this->room.values, values, values, to, from), ...);
  }

private:
  // Where a key goes when its sorted run of `width` keys is merged with the one beside it.
  template <class Less> int merged_place(Key &key, int place, int width, int valid, Less &less) {
    const bool second = place & width;
    const int other = (place ^ width) & -width;
    int low = other, high = std::min(other + width, valid);
    while (low < high) {
      const int middle = (low + high) / 2;
      Key &rival = this->room.keys[middle];
      if (second ? !less(key, rival) : bool(less(rival, key)))
        low = middle + 1;
      else
        high = middle;
    }
    return (place & ~width) + low - other;
  }
};

template <class Key, class Value, class Team, int Items>
struct team_merge_sort : team_sort<Key, Value, Team, Items> {
  using team_merge_sort::team_sort::team_sort;

  template <class Less> void StableSort(Key (&keys)[Items], Less less) {
    this->sort(less, this->tile, blocked{Team::rank(), Items}, keys);
  }
  template <class Less> void StableSort(Key (&keys)[Items], Value (&values)[Items], Less less) {
    this->sort(less, this->tile, blocked{Team::rank(), Items}, keys, values);
  }
  template <class Less> void StableSort(Key (&keys)[Items], Less less, int valid, const Key &) {
    this->sort(less, valid, blocked{Team::rank(), Items}, keys);
  }
  template <class Less>
  void StableSort(Key (&keys)[Items], Value (&values)[Items], Less less, int valid, const Key &) {
    this->sort(less, valid, blocked{Team::rank(), Items}, keys, values);
  }
  template <class... Arguments> void Sort(Arguments &&...arguments) { StableSort(arguments...); }
};

} // namespace syclify::detail

namespace syclify::collectives {

/// Sorts a tile by a comparison, with `Sort` or `StableSort`.
template <class Key, int SizeX, int Items, class Value = null_type, int SizeY = 1, int SizeZ = 1>
using block_merge_sort =
    detail::team_merge_sort<Key, Value, detail::block_team<SizeX * SizeY * SizeZ>, Items>;
template <class Key, int Items, int Lanes = warp_size, class Value = null_type, int = 0>
using warp_merge_sort = detail::team_merge_sort<Key, Value, detail::warp_team<Lanes>, Items>;

/// Sorts a tile by its keys' bits. Each member takes keys, optionally values, and optionally a range of bits.
template <class Key, int SizeX, int Items, class Value = null_type, int = 4, bool = true, int = 0, int = 0,
          int SizeY = 1, int SizeZ = 1, int = 0>
class block_radix_sort
    : public detail::team_sort<Key, Value, detail::block_team<SizeX * SizeY * SizeZ>, Items> {
public:
  using block_radix_sort::team_sort::team_sort;

  template <class... Arguments> void Sort(Arguments &&...arguments) {
    by_bits(false, blocks(), arguments...);
  }
  template <class... Arguments> void SortDescending(Arguments &&...arguments) {
    by_bits(true, blocks(), arguments...);
  }
  template <class... Arguments> void SortBlockedToStriped(Arguments &&...arguments) {
    by_bits(false, stripes(), arguments...);
  }
  template <class... Arguments> void SortDescendingBlockedToStriped(Arguments &&...arguments) {
    by_bits(true, stripes(), arguments...);
  }

private:
  static detail::blocked blocks() { return {int(local_linear_id()), Items}; }
  static detail::striped stripes() { return {int(local_linear_id()), SizeX * SizeY * SizeZ}; }

  template <class From>
  void by_bits(bool descending, From from, Key (&keys)[Items], int begin = 0, int end = INT_MAX) {
    this->sort(detail::radix_digits<Key>(descending, begin, end), this->tile, from, keys);
  }
  template <class From>
  void by_bits(bool descending, From from, Key (&keys)[Items], Value (&values)[Items], int begin = 0,
               int end = INT_MAX) {
    this->sort(detail::radix_digits<Key>(descending, begin, end), this->tile, from, keys, values);
  }
};

} // namespace syclify::collectives
