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
