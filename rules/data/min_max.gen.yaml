# Generated from helpers/families/templates/min_max.tmpl. DO NOT EDIT.
area: math
defaults: {include: min_max.hpp, plain: true, rewrite: join-overloads}
rules:
  min: syclify::min
  umin: syclify::umin
  llmin: syclify::llmin
  ullmin: syclify::ullmin
  max: syclify::max
  umax: syclify::umax
  llmax: syclify::llmax
  ullmax: syclify::ullmax
