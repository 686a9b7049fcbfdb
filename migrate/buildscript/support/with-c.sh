# Written by syclify. Usage: sh with-c.sh COMPILER ARGUMENT...
#
# Runs a SYCL compiler, but compiles each .c file as C, which that compiler would take for C++.
compiler=$1
shift

# Compiles one C file, with the options that mean something for C.
compile_c() {
  source=$1 object=$2 skip=
  shift 2
  for argument; do
    shift
    case $skip in
      drop) skip=; continue ;;
      keep) skip=; set -- "$@" "$argument"; continue ;;
    esac
    case $argument in
      -o | -x | -Xarch_device | -Xsycl-target-frontend=* | -Xlinker | -L | -l) skip=drop ;;
      -I | -D | -U | -include | -isystem | -iquote | -idirafter | -MF | -MT | -MQ) skip=keep; set -- "$@" "$argument" ;;
      -fsycl* | -std=*++* | --std=*++* | -l* | -L* | -Wl,* | -shared) ;;
      -*) set -- "$@" "$argument" ;;
    esac
  done
  # What GCC only warns of in old C must not stop the build.
  "$compiler" -x c -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion \
    -Wno-error=incompatible-function-pointer-types "$@" ${object:+-o "$object"} "$source"
}

links=yes language= output= previous= others=
for argument; do
  case $previous in
    -x) language=$argument ;;
    -o) output=$argument ;;
    *) case $argument in
         -c | -S | -E | -M | -MM) links= ;;
         *.cpp | *.cc | *.cxx | *.C) others=yes ;;
       esac ;;
  esac
  previous=$argument
done

scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
count=0
for file; do
  case $language:$file in
    :*.c | c:*.c)
      count=$((count + 1))
      if [ "$links" ]; then
        compile_c "$file" "$scratch/$count.o" -c "$@" || exit
      else
        compile_c "$file" "$output" "$@" || exit
      fi ;;
  esac
done
[ "$count" != 0 ] && [ -z "$links$others" ] && exit

count=0
for argument; do
  shift
  case $language:$argument in
    :*.c | c:*.c) count=$((count + 1)); [ "$links" ] && set -- "$@" "$scratch/$count.o" ;;
    c:-x | c:c | *:-std=c[0-9]* | *:-std=gnu[0-9]*) ;;
    *) set -- "$@" "$argument" ;;
  esac
done
"$compiler" "$@"
