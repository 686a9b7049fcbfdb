// Loading, storing and rearranging the tile of items that a block or a warp holds.
#pragma once

#include <syclify/detail/teams.hpp>

namespace syclify::detail {

template <class Place, class Iterator, class T, int Items>
void load_items(Place place, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  for (int i = 0; i < Items; ++i)
    if (valid == INT_MAX || place(i) < valid)
      items[i] = tile[place(i)];
}

template <class Place, class Iterator, class T, int Items, class Default>
void load_items(Place place, Iterator tile, T (&items)[Items], int valid, Default beyond) {
  for (T &item : items)
    item = beyond;
  detail::load_items(place, tile, items, valid);
}

template <class Place, class Iterator, class T, int Items>
void store_items(Place place, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  for (int i = 0; i < Items; ++i)
    if (valid == INT_MAX || place(i) < valid)
      tile[place(i)] = items[i];
}

// Each work-item reaches its own items, so the team neither waits nor uses its storage.
template <class Team, int Items, bool Striped> struct team_transfer {
  struct TempStorage {};
  team_transfer() = default;
  team_transfer(TempStorage &) {}

  template <class Iterator, class T, class... Limit>
  void Load(Iterator tile, T (&items)[Items], Limit... limit) {
    detail::load_items(place(), tile, items, limit...);
  }
  template <class Iterator, class T, class... Limit>
  void Store(Iterator tile, T (&items)[Items], Limit... limit) {
    detail::store_items(place(), tile, items, limit...);
  }

private:
  static auto place() {
    if constexpr (Striped)
      return striped{Team::rank(), Team::size};
    else
      return blocked{Team::rank(), Items};
  }
};

// Each member takes the items, and optionally another array for the result, whose type a call may state.
template <class T, class Team, int Items> class team_exchange : public collective<T[Team::size * Items]> {
public:
  using team_exchange::collective::collective;

  template <class = void, class... Arrays> void StripedToBlocked(Arrays &...arrays) {
    move(stripes(), blocks(), arrays...);
  }
  template <class = void, class... Arrays> void BlockedToStriped(Arrays &...arrays) {
    move(blocks(), stripes(), arrays...);
  }
  template <class = void, class... Arrays> void WarpStripedToBlocked(Arrays &...arrays) {
    move(warps(), blocks(), arrays...);
  }
  template <class = void, class... Arrays> void BlockedToWarpStriped(Arrays &...arrays) {
    move(blocks(), warps(), arrays...);
  }

  template <class = void, class... Arrays> void ScatterToBlocked(Arrays &...arrays) {
    scatter(blocks(), arrays...);
  }
  template <class = void, class... Arrays> void ScatterToStriped(Arrays &...arrays) {
    scatter(stripes(), arrays...);
  }
  template <class = void, class... Arrays> void ScatterToStripedGuarded(Arrays &...arrays) {
    scatter(stripes(), arrays...);
  }
  template <class In, class Out, class Ranks, class Flags>
  void ScatterToStripedFlagged(In &in, Out &out, Ranks &ranks, Flags &valid) {
    move([&](int i) { return valid[i] ? int(ranks[i]) : -1; }, stripes(), in, out);
  }
  template <class In, class Ranks, class Flags>
  void ScatterToStripedFlagged(In &items, Ranks &ranks, Flags &valid) {
    ScatterToStripedFlagged(items, items, ranks, valid);
  }

private:
  static blocked blocks() { return {Team::rank(), Items}; }
  static striped stripes() { return {Team::rank(), Team::size}; }
  static warp_striped warps() { return {Team::rank(), Items, std::min(Team::size, warp_size)}; }

  template <class To, class From, class In, class Out> void move(To to, From from, In &in, Out &out) {
    detail::rearrange<Team>(this->room, in, out, to, from);
  }
  template <class To, class From, class In> void move(To to, From from, In &items) {
    move(to, from, items, items);
  }
  template <class From, class In, class Out, class Ranks>
  void scatter(From from, In &in, Out &out, Ranks &ranks) {
    move([&](int i) { return int(ranks[i]); }, from, in, out);
  }
  template <class From, class In, class Ranks> void scatter(From from, In &items, Ranks &ranks) {
    scatter(from, items, items, ranks);
  }
};

} // namespace syclify::detail

namespace syclify::collectives {

/// CUB's ways to move a tile. The `striped` ones deal its items out in turn; the rest give each work-item a
/// run.
enum block_load_algorithm {
  block_load_direct,
  block_load_striped,
  block_load_vectorize,
  block_load_transpose,
  block_load_warp_transpose,
  block_load_warp_transpose_timesliced
};
enum block_store_algorithm {
  block_store_direct,
  block_store_striped,
  block_store_vectorize,
  block_store_transpose,
  block_store_warp_transpose,
  block_store_warp_transpose_timesliced
};
enum warp_load_algorithm { warp_load_direct, warp_load_striped, warp_load_vectorize, warp_load_transpose };
enum warp_store_algorithm {
  warp_store_direct,
  warp_store_striped,
  warp_store_vectorize,
  warp_store_transpose
};
enum warp_exchange_algorithm { warp_exchange_smem, warp_exchange_shuffle };

/// `Load` or `Store` a tile, or its first items. They hold no barrier, whichever way is chosen.
template <class T, int SizeX, int Items, block_load_algorithm Way = block_load_direct, int SizeY = 1,
          int SizeZ = 1, int = 0>
using block_load =
    detail::team_transfer<detail::block_team<SizeX * SizeY * SizeZ>, Items, Way == block_load_striped>;
template <class T, int SizeX, int Items, block_store_algorithm Way = block_store_direct, int SizeY = 1,
          int SizeZ = 1, int = 0>
using block_store =
    detail::team_transfer<detail::block_team<SizeX * SizeY * SizeZ>, Items, Way == block_store_striped>;
template <class T, int Items, warp_load_algorithm Way = warp_load_direct, int Lanes = warp_size, int = 0>
using warp_load = detail::team_transfer<detail::warp_team<Lanes>, Items, Way == warp_load_striped>;
template <class T, int Items, warp_store_algorithm Way = warp_store_direct, int Lanes = warp_size, int = 0>
using warp_store = detail::team_transfer<detail::warp_team<Lanes>, Items, Way == warp_store_striped>;

/// Rearranges a tile among its work-items: `StripedToBlocked`, `ScatterToStriped` and the like.
template <class T, int SizeX, int Items, bool = false, int SizeY = 1, int SizeZ = 1, int = 0>
using block_exchange = detail::team_exchange<T, detail::block_team<SizeX * SizeY * SizeZ>, Items>;
template <class T, int Items, int Lanes = warp_size, int = 0, warp_exchange_algorithm = warp_exchange_smem>
using warp_exchange = detail::team_exchange<T, detail::warp_team<Lanes>, Items>;

/// Loads one work-item's part of a tile. A count of valid items, and a value for the others, may follow.
template <class Iterator, class T, int Items, class... Limit>
void load_direct_blocked(int rank, Iterator tile, T (&items)[Items], Limit... limit) {
  detail::load_items(detail::blocked{rank, Items}, tile, items, limit...);
}
template <int Size, class Iterator, class T, int Items, class... Limit>
void load_direct_striped(int rank, Iterator tile, T (&items)[Items], Limit... limit) {
  detail::load_items(detail::striped{rank, Size}, tile, items, limit...);
}
template <class Iterator, class T, int Items, class... Limit>
void load_direct_warp_striped(int rank, Iterator tile, T (&items)[Items], Limit... limit) {
  detail::load_items(detail::warp_striped{rank, Items}, tile, items, limit...);
}

/// Stores one work-item's part of a tile. A count of valid items may follow.
template <class Iterator, class T, int Items>
void store_direct_blocked(int rank, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  detail::store_items(detail::blocked{rank, Items}, tile, items, valid);
}
template <int Size, class Iterator, class T, int Items>
void store_direct_striped(int rank, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  detail::store_items(detail::striped{rank, Size}, tile, items, valid);
}
template <class Iterator, class T, int Items>
void store_direct_warp_striped(int rank, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  detail::store_items(detail::warp_striped{rank, Items}, tile, items, valid);
}

} // namespace syclify::collectives
