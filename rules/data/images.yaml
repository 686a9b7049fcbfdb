area: images
defaults: {include: channel_format.hpp}
rules:
  cudaChannelFormatDesc: syclify::channel_format
  cudaChannelFormatKind: syclify::channel_kind
  cudaChannelFormatKindSigned: syclify::channel_signed
  cudaChannelFormatKindUnsigned: syclify::channel_unsigned
  cudaChannelFormatKindFloat: syclify::channel_float
  cudaChannelFormatKindNone: syclify::channel_none
  cudaCreateChannelDesc: syclify::make_channel_format
  cudaCreateChannelDescHalf: syclify::make_half_format<1>
  cudaCreateChannelDescHalf1: syclify::make_half_format<1>
  cudaCreateChannelDescHalf2: syclify::make_half_format<2>
  cudaCreateChannelDescHalf4: syclify::make_half_format<4>
  cudaChannelFormatKindUnsignedNormalized8X1: syclify::channel_unorm_8x1
  cudaChannelFormatKindUnsignedNormalized8X2: syclify::channel_unorm_8x2
  cudaChannelFormatKindUnsignedNormalized8X4: syclify::channel_unorm_8x4
  cudaChannelFormatKindUnsignedNormalized16X1: syclify::channel_unorm_16x1
  cudaChannelFormatKindUnsignedNormalized16X2: syclify::channel_unorm_16x2
  cudaChannelFormatKindUnsignedNormalized16X4: syclify::channel_unorm_16x4
  cudaChannelFormatKindSignedNormalized8X1: syclify::channel_snorm_8x1
  cudaChannelFormatKindSignedNormalized8X2: syclify::channel_snorm_8x2
  cudaChannelFormatKindSignedNormalized8X4: syclify::channel_snorm_8x4
  cudaChannelFormatKindSignedNormalized16X1: syclify::channel_snorm_16x1
  cudaChannelFormatKindSignedNormalized16X2: syclify::channel_snorm_16x2
  cudaChannelFormatKindSignedNormalized16X4: syclify::channel_snorm_16x4
---
area: images
defaults: {include: image_types.hpp}
rules:
  cudaArray: syclify::image_array
  cudaArray_t: syclify::array_handle
  cudaArray_const_t: syclify::const_array_handle
  cudaMipmappedArray: syclify::mipmapped_array
  cudaMipmappedArray_t: syclify::mipmap_handle
  cudaMipmappedArray_const_t: syclify::const_mipmap_handle
  cudaArrayDefault: syclify::array_default
  cudaArrayLayered: syclify::array_layered
  cudaArraySurfaceLoadStore: syclify::array_surface
  cudaArrayCubemap: syclify::array_cubemap
  cudaArrayTextureGather: syclify::array_gather
  cudaTextureObject_t: syclify::texture_object
  cudaSurfaceObject_t: syclify::surface_object
  cudaTextureAddressMode: syclify::address_mode
  cudaAddressModeWrap: syclify::address_wrap
  cudaAddressModeClamp: syclify::address_clamp
  cudaAddressModeMirror: syclify::address_mirror
  cudaAddressModeBorder: syclify::address_border
  cudaTextureFilterMode: syclify::filter_mode
  cudaFilterModePoint: syclify::filter_point
  cudaFilterModeLinear: syclify::filter_linear
  cudaTextureReadMode: syclify::read_mode
  cudaReadModeElementType: syclify::read_element
  cudaReadModeNormalizedFloat: syclify::read_normalized
  cudaSurfaceBoundaryMode: syclify::boundary_mode
  cudaBoundaryModeZero: syclify::boundary_zero
  cudaBoundaryModeClamp: syclify::boundary_clamp
  cudaBoundaryModeTrap: {to: syclify::boundary_trap, differs: "An access outside the surface ends the program, where CUDA fails the next synchronisation."}
  cudaResourceType: syclify::resource_type
  cudaResourceTypeArray: syclify::resource_array
  cudaResourceTypeMipmappedArray: syclify::resource_mipmap
  cudaResourceTypeLinear: syclify::resource_linear
  cudaResourceTypePitch2D: syclify::resource_pitched
  cudaResourceDesc: syclify::resource_description
  cudaTextureDesc: syclify::texture_description
  cudaResourceViewDesc: syclify::view_description
  cudaResourceViewFormat: syclify::view_format
  cudaResViewFormatNone: syclify::view_none
  cudaResViewFormatUnsignedChar1: syclify::view_uchar1
  cudaResViewFormatUnsignedChar2: syclify::view_uchar2
  cudaResViewFormatUnsignedChar4: syclify::view_uchar4
  cudaResViewFormatSignedChar1: syclify::view_char1
  cudaResViewFormatSignedChar2: syclify::view_char2
  cudaResViewFormatSignedChar4: syclify::view_char4
  cudaResViewFormatUnsignedShort1: syclify::view_ushort1
  cudaResViewFormatUnsignedShort2: syclify::view_ushort2
  cudaResViewFormatUnsignedShort4: syclify::view_ushort4
  cudaResViewFormatSignedShort1: syclify::view_short1
  cudaResViewFormatSignedShort2: syclify::view_short2
  cudaResViewFormatSignedShort4: syclify::view_short4
  cudaResViewFormatUnsignedInt1: syclify::view_uint1
  cudaResViewFormatUnsignedInt2: syclify::view_uint2
  cudaResViewFormatUnsignedInt4: syclify::view_uint4
  cudaResViewFormatSignedInt1: syclify::view_int1
  cudaResViewFormatSignedInt2: syclify::view_int2
  cudaResViewFormatSignedInt4: syclify::view_int4
  cudaResViewFormatHalf1: syclify::view_half1
  cudaResViewFormatHalf2: syclify::view_half2
  cudaResViewFormatHalf4: syclify::view_half4
  cudaResViewFormatFloat1: syclify::view_float1
  cudaResViewFormatFloat2: syclify::view_float2
  cudaResViewFormatFloat4: syclify::view_float4
---
area: images
defaults: {include: image_array.hpp}
rules:
  cudaMallocArray: syclify::malloc_array
  cudaMalloc3DArray: syclify::malloc_array_3d
  cudaMallocMipmappedArray: syclify::malloc_mipmap
  cudaGetMipmappedArrayLevel: syclify::get_mipmap_level
  cudaFreeArray: syclify::free_array
  cudaFreeMipmappedArray: syclify::free_mipmap
  cudaArrayGetInfo: syclify::get_array_info
  cudaGetChannelDesc: syclify::get_channel_format
---
area: images
defaults: {include: image_copy.hpp}
rules:
  cudaMemcpy2DToArray: syclify::copy_2d_to_array
  cudaMemcpy2DToArrayAsync: syclify::copy_2d_to_array_async
  cudaMemcpy2DFromArray: syclify::copy_2d_from_array
  cudaMemcpy2DFromArrayAsync: syclify::copy_2d_from_array_async
  cudaMemcpy2DArrayToArray: syclify::copy_2d_between_arrays
  cudaMemcpyToArray: syclify::copy_to_array
  cudaMemcpyToArrayAsync: syclify::copy_to_array_async
  cudaMemcpyFromArray: syclify::copy_from_array
  cudaMemcpyFromArrayAsync: syclify::copy_from_array_async
  cudaMemcpyArrayToArray: syclify::copy_between_arrays
---
area: images
defaults: {include: image_object.hpp}
rules:
  cudaCreateTextureObject:
    to: syclify::create_texture
    differs: The portable path filters isotropically, whatever maxAnisotropy is.
    example: |
      cudaTextureObject_t tex;
      cudaCreateTextureObject(&tex, &resource, &sampling, nullptr);
  cudaDestroyTextureObject: {to: syclify::destroy_texture, differs: "It waits for the devices, whose work may still use the object."}
  cudaCreateSurfaceObject: syclify::create_surface
  cudaDestroySurfaceObject: {to: syclify::destroy_surface, differs: "It waits for the devices, whose work may still use the object."}
  cudaGetTextureObjectResourceDesc: syclify::get_texture_resource
  cudaGetTextureObjectTextureDesc: syclify::get_texture_description
  cudaGetTextureObjectResourceViewDesc: syclify::get_texture_view
  cudaGetSurfaceObjectResourceDesc: syclify::get_surface_resource
  cudaDeviceGetTexture1DLinearMaxWidth: syclify::get_longest_linear_texture
---
area: images
defaults: {include: texture.hpp}
rules:
  tex1Dfetch: syclify::fetch_1d
  tex2Dgather: syclify::gather_2d
  tex1D: syclify::sample_1d
  tex2D: syclify::sample_2d
  tex3D: syclify::sample_3d
  tex1DLayered: syclify::sample_1d_layered
  tex2DLayered: syclify::sample_2d_layered
  texCubemap: syclify::sample_cubemap
  texCubemapLayered: syclify::sample_cubemap_layered
  tex1DLod: syclify::sample_1d_lod
  tex2DLod: syclify::sample_2d_lod
  tex3DLod: syclify::sample_3d_lod
  tex1DLayeredLod: syclify::sample_1d_layered_lod
  tex2DLayeredLod: syclify::sample_2d_layered_lod
  texCubemapLod: syclify::sample_cubemap_lod
  texCubemapLayeredLod: syclify::sample_cubemap_layered_lod
  tex1DGrad: syclify::sample_1d_grad
  tex2DGrad: syclify::sample_2d_grad
  tex3DGrad: syclify::sample_3d_grad
  tex1DLayeredGrad: syclify::sample_1d_layered_grad
  tex2DLayeredGrad: syclify::sample_2d_layered_grad
  texCubemapGrad: syclify::sample_cubemap_grad
  texCubemapLayeredGrad: syclify::sample_cubemap_layered_grad
---
area: images
defaults: {include: surface.hpp}
rules:
  surf1Dread: syclify::surface_read_1d
  surf2Dread: syclify::surface_read_2d
  surf3Dread: syclify::surface_read_3d
  surf1DLayeredread: syclify::surface_read_1d_layered
  surf2DLayeredread: syclify::surface_read_2d_layered
  surfCubemapread: syclify::surface_read_2d_layered
  surfCubemapLayeredread: syclify::surface_read_2d_layered
  surf1Dwrite: syclify::surface_write_1d
  surf2Dwrite: syclify::surface_write_2d
  surf3Dwrite: syclify::surface_write_3d
  surf1DLayeredwrite: syclify::surface_write_1d_layered
  surf2DLayeredwrite: syclify::surface_write_2d_layered
  surfCubemapwrite: syclify::surface_write_2d_layered
  surfCubemapLayeredwrite: syclify::surface_write_2d_layered
---
area: images
defaults: {include: image_reference.hpp}
rules:
  texture:
    to: syclify::texture_reference
    plain: true
    template: true
    differs: A graph's kernels use the binding that the reference has when they run.
    example: |
      texture<float, 2> image;
      __global__ void sample(float *out) { *out = tex2D(image, 0.5f, 0.5f); }
  surface: {to: syclify::surface_reference, plain: true, template: true}
  textureReference: syclify::texture_settings
  surfaceReference: syclify::surface_settings
  cudaBindTexture: {to: syclify::bind_texture, differs: "It waits for the device, and any offset that it gives is 0."}
  cudaBindTexture2D: {to: syclify::bind_texture_2d, differs: "It waits for the device, and any offset that it gives is 0."}
  cudaBindTextureToArray: {to: syclify::bind_texture_to_array, differs: It waits for the device.}
  cudaBindTextureToMipmappedArray: {to: syclify::bind_texture_to_mipmap, differs: It waits for the device.}
  cudaBindSurfaceToArray: {to: syclify::bind_surface_to_array, differs: It waits for the device.}
  cudaUnbindTexture: syclify::unbind_texture
  cudaGetTextureAlignmentOffset: syclify::get_texture_offset
  cudaGetTextureReference: syclify::get_image_reference
  cudaGetSurfaceReference: syclify::get_image_reference
  cudaTextureType1D: syclify::shape_1d
  cudaTextureType2D: syclify::shape_2d
  cudaTextureType3D: syclify::shape_3d
  cudaTextureTypeCubemap: syclify::shape_cubemap
  cudaTextureType1DLayered: syclify::shape_1d_layered
  cudaTextureType2DLayered: syclify::shape_2d_layered
  cudaTextureTypeCubemapLayered: syclify::shape_cubemap_layered
  cudaSurfaceType1D: syclify::shape_1d
  cudaSurfaceType2D: syclify::shape_2d
  cudaSurfaceType3D: syclify::shape_3d
  cudaSurfaceTypeCubemap: syclify::shape_cubemap
  cudaSurfaceType1DLayered: syclify::shape_1d_layered
  cudaSurfaceType2DLayered: syclify::shape_2d_layered
  cudaSurfaceTypeCubemapLayered: syclify::shape_cubemap_layered
---
area: images
rules:
  "cudaChannelFormatKindUnsignedBlockCompressed*":
    blocker: SYCL has no block-compressed images. Decompress the texels when they are loaded.
  "cudaChannelFormatKindSignedBlockCompressed*":
    blocker: SYCL has no block-compressed images. Decompress the texels when they are loaded.
  "cudaResViewFormatUnsignedBlockCompressed*":
    blocker: SYCL has no block-compressed images. Decompress the texels when they are loaded.
  "cudaResViewFormatSignedBlockCompressed*":
    blocker: SYCL has no block-compressed images. Decompress the texels when they are loaded.
  cudaChannelFormatKindNV12:
    blocker: SYCL has no planar video formats. Keep each plane in an array of its own.
  cudaCreateChannelDescNV12:
    blocker: SYCL has no planar video formats. Keep each plane in an array of its own.
  cudaArrayGetPlane:
    blocker: SYCL has no planar video formats. Keep each plane in an array of its own.
  "cudaArraySparse*":
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
  cudaArrayDeferredMapping:
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
  cudaArrayGetSparseProperties:
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
  cudaMipmappedArrayGetSparseProperties:
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
  cudaArrayGetMemoryRequirements:
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
  cudaMipmappedArrayGetMemoryRequirements:
    blocker: SYCL has no sparse or deferred image memory. Allocate the whole array.
