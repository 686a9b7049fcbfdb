rules:
  clamp_unit: {calls: {1: "sycl::clamp($1, 0.0f, 1.0f)"}}
replace:
  processor:
    sycl: inline unsigned processor() { return 0; }
    original: "sha256:a51cc36f6483cebd"
  fill:
    sycl_file: fill.sycl
    original: "sha256:9dc5166cc1efba7f"
