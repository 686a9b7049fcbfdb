# Add to .gitlab-ci.yml. It takes syclify from a submodule at tools/syclify.
portability:
  image: golang:1.26
  variables:
    GIT_SUBMODULE_STRATEGY: normal
  before_script:
    - CGO_ENABLED=0 go build -C tools/syclify -buildvcs=false -o /usr/local/bin/syclify ./cmd/syclify
  script:
    - syclify report src -o syclify-report.html
    - syclify lint src --baseline syclify-baseline.json --fail-on warning
  artifacts:
    when: always
    expose_as: SYCL assessment
    paths: [syclify-report.html]
