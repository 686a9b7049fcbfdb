module syclify

go 1.26
