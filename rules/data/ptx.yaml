area: ptx
defaults: {rewrite: ptx, device: true, effects: [varying]}
rules:
  asm:
    differs: Inline PTX becomes C++. An instruction that has no translation is a blocker that names it.
    example: |
      unsigned lane;
      asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  __asm:
  __asm__:
---
area: ptx
defaults: {include: address_spaces.hpp}
rules:
  __cvta_generic_to_shared: syclify::local_address
  __cvta_shared_to_generic: syclify::local_pointer
  __cvta_generic_to_global: syclify::global_address
  __cvta_global_to_generic: syclify::global_pointer
---
area: ptx
defaults:
  include: address_spaces.hpp
  rewrite: address-space-test
  function: true
  differs: "It is migrated only as the whole of an assert or an assumption, since on a CPU it always holds."
rules:
  __isShared: syclify::may_be_local
  __isGlobal: syclify::may_be_global
  __isConstant: syclify::may_be_global
  __isLocal: syclify::may_be_private
