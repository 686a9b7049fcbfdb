area: driver
defaults: {include: driver_image.hpp}
rules:
  CUarray: syclify::array_handle
  CUarray_st: syclify::image_array
  CUmipmappedArray: syclify::mipmap_handle
  CUmipmappedArray_st: syclify::mipmapped_array
  CUtexObject: syclify::texture_object
  CUsurfObject: syclify::surface_object
  CUarray_format: syclify::array_format
  CUarray_format_enum: syclify::array_format
  CUaddress_mode: syclify::address_mode
  CUaddress_mode_enum: syclify::address_mode
  CUfilter_mode: syclify::filter_mode
  CUfilter_mode_enum: syclify::filter_mode
  CUresourcetype: syclify::resource_type
  CUresourcetype_enum: syclify::resource_type
  CUresourceViewFormat: syclify::view_format
  CUarray_cubemap_face: syclify::cubemap_face
  CUDA_ARRAY_DESCRIPTOR: syclify::driver_array_2d
  CUDA_ARRAY_DESCRIPTOR_st: syclify::driver_array_2d
  CUDA_ARRAY3D_DESCRIPTOR: syclify::driver_array_3d
  CUDA_ARRAY3D_DESCRIPTOR_st: syclify::driver_array_3d
  CUDA_RESOURCE_DESC: syclify::driver_resource
  CUDA_RESOURCE_DESC_st: syclify::driver_resource
  CUDA_TEXTURE_DESC: syclify::driver_sampling
  CUDA_TEXTURE_DESC_st: syclify::driver_sampling
  CUDA_RESOURCE_VIEW_DESC: syclify::view_description
  CUDA_RESOURCE_VIEW_DESC_st: syclify::view_description
  CUDA_ARRAY3D_LAYERED: syclify::array_layered
  CUDA_ARRAY3D_2DARRAY: syclify::array_layered
  CUDA_ARRAY3D_SURFACE_LDST: syclify::array_surface
  CUDA_ARRAY3D_CUBEMAP: syclify::array_cubemap
  CUDA_ARRAY3D_TEXTURE_GATHER: syclify::array_gather
  CU_RESOURCE_TYPE_ARRAY: syclify::resource_array
  CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: syclify::resource_mipmap
  CU_RESOURCE_TYPE_LINEAR: syclify::resource_linear
  CU_RESOURCE_TYPE_PITCH2D: syclify::resource_pitched
  CU_TR_FILTER_MODE_POINT: syclify::filter_point
  CU_TR_FILTER_MODE_LINEAR: syclify::filter_linear
  CU_TRSF_READ_AS_INTEGER: syclify::sampling_integers
  CU_TRSF_NORMALIZED_COORDINATES: syclify::sampling_normalized_coordinates
  CU_TRSF_SRGB: syclify::sampling_srgb
  CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: syclify::sampling_exact_trilinear
  CU_TRSF_SEAMLESS_CUBEMAP: syclify::sampling_seamless
  CU_AD_FORMAT_HALF: syclify::format_half
  CU_AD_FORMAT_FLOAT: syclify::format_float
  CU_RES_VIEW_FORMAT_NONE: syclify::view_none
  CU_TR_ADDRESS_MODE_WRAP: syclify::address_wrap
  CU_TR_ADDRESS_MODE_CLAMP: syclify::address_clamp
  CU_TR_ADDRESS_MODE_MIRROR: syclify::address_mirror
  CU_TR_ADDRESS_MODE_BORDER: syclify::address_border
  CU_AD_FORMAT_UNSIGNED_INT8: syclify::format_uint8
  CU_AD_FORMAT_UNSIGNED_INT16: syclify::format_uint16
  CU_AD_FORMAT_UNSIGNED_INT32: syclify::format_uint32
  CU_AD_FORMAT_SIGNED_INT8: syclify::format_int8
  CU_AD_FORMAT_SIGNED_INT16: syclify::format_int16
  CU_AD_FORMAT_SIGNED_INT32: syclify::format_int32
  CU_AD_FORMAT_UNORM_INT8X1: syclify::format_unorm_8x1
  CU_AD_FORMAT_UNORM_INT8X2: syclify::format_unorm_8x2
  CU_AD_FORMAT_UNORM_INT8X4: syclify::format_unorm_8x4
  CU_AD_FORMAT_UNORM_INT16X1: syclify::format_unorm_16x1
  CU_AD_FORMAT_UNORM_INT16X2: syclify::format_unorm_16x2
  CU_AD_FORMAT_UNORM_INT16X4: syclify::format_unorm_16x4
  CU_AD_FORMAT_SNORM_INT8X1: syclify::format_snorm_8x1
  CU_AD_FORMAT_SNORM_INT8X2: syclify::format_snorm_8x2
  CU_AD_FORMAT_SNORM_INT8X4: syclify::format_snorm_8x4
  CU_AD_FORMAT_SNORM_INT16X1: syclify::format_snorm_16x1
  CU_AD_FORMAT_SNORM_INT16X2: syclify::format_snorm_16x2
  CU_AD_FORMAT_SNORM_INT16X4: syclify::format_snorm_16x4
  CU_RES_VIEW_FORMAT_UINT_1X8: syclify::view_uchar1
  CU_RES_VIEW_FORMAT_UINT_2X8: syclify::view_uchar2
  CU_RES_VIEW_FORMAT_UINT_4X8: syclify::view_uchar4
  CU_RES_VIEW_FORMAT_SINT_1X8: syclify::view_char1
  CU_RES_VIEW_FORMAT_SINT_2X8: syclify::view_char2
  CU_RES_VIEW_FORMAT_SINT_4X8: syclify::view_char4
  CU_RES_VIEW_FORMAT_UINT_1X16: syclify::view_ushort1
  CU_RES_VIEW_FORMAT_UINT_2X16: syclify::view_ushort2
  CU_RES_VIEW_FORMAT_UINT_4X16: syclify::view_ushort4
  CU_RES_VIEW_FORMAT_SINT_1X16: syclify::view_short1
  CU_RES_VIEW_FORMAT_SINT_2X16: syclify::view_short2
  CU_RES_VIEW_FORMAT_SINT_4X16: syclify::view_short4
  CU_RES_VIEW_FORMAT_UINT_1X32: syclify::view_uint1
  CU_RES_VIEW_FORMAT_UINT_2X32: syclify::view_uint2
  CU_RES_VIEW_FORMAT_UINT_4X32: syclify::view_uint4
  CU_RES_VIEW_FORMAT_SINT_1X32: syclify::view_int1
  CU_RES_VIEW_FORMAT_SINT_2X32: syclify::view_int2
  CU_RES_VIEW_FORMAT_SINT_4X32: syclify::view_int4
  CU_RES_VIEW_FORMAT_FLOAT_1X16: syclify::view_half1
  CU_RES_VIEW_FORMAT_FLOAT_2X16: syclify::view_half2
  CU_RES_VIEW_FORMAT_FLOAT_4X16: syclify::view_half4
  CU_RES_VIEW_FORMAT_FLOAT_1X32: syclify::view_float1
  CU_RES_VIEW_FORMAT_FLOAT_2X32: syclify::view_float2
  CU_RES_VIEW_FORMAT_FLOAT_4X32: syclify::view_float4
  CU_CUBEMAP_FACE_POSITIVE_X: syclify::face_positive_x
  CU_CUBEMAP_FACE_NEGATIVE_X: syclify::face_negative_x
  CU_CUBEMAP_FACE_POSITIVE_Y: syclify::face_positive_y
  CU_CUBEMAP_FACE_NEGATIVE_Y: syclify::face_negative_y
  CU_CUBEMAP_FACE_POSITIVE_Z: syclify::face_positive_z
  CU_CUBEMAP_FACE_NEGATIVE_Z: syclify::face_negative_z
  cuArrayCreate: syclify::driver::array_create
  cuArrayCreate_v2: syclify::driver::array_create
  cuArray3DCreate: syclify::driver::array_3d_create
  cuArray3DCreate_v2: syclify::driver::array_3d_create
  cuArrayGetDescriptor: syclify::driver::array_describe
  cuArrayGetDescriptor_v2: syclify::driver::array_describe
  cuArray3DGetDescriptor: syclify::driver::array_3d_describe
  cuArray3DGetDescriptor_v2: syclify::driver::array_3d_describe
  cuArrayDestroy: syclify::driver::array_destroy
  cuMipmappedArrayCreate: syclify::driver::mipmap_create
  cuMipmappedArrayGetLevel: syclify::driver::mipmap_get_level
  cuMipmappedArrayDestroy: syclify::driver::mipmap_destroy
  cuMemcpyHtoA: syclify::driver::copy_host_to_array
  cuMemcpyHtoA_v2: syclify::driver::copy_host_to_array
  cuMemcpyHtoAAsync: syclify::driver::copy_host_to_array_async
  cuMemcpyHtoAAsync_v2: syclify::driver::copy_host_to_array_async
  cuMemcpyAtoH: syclify::driver::copy_array_to_host
  cuMemcpyAtoH_v2: syclify::driver::copy_array_to_host
  cuMemcpyAtoHAsync: syclify::driver::copy_array_to_host_async
  cuMemcpyAtoHAsync_v2: syclify::driver::copy_array_to_host_async
  cuMemcpyDtoA: syclify::driver::copy_device_to_array
  cuMemcpyDtoA_v2: syclify::driver::copy_device_to_array
  cuMemcpyAtoD: syclify::driver::copy_array_to_device
  cuMemcpyAtoD_v2: syclify::driver::copy_array_to_device
  cuMemcpyAtoA: syclify::driver::copy_between_arrays
  cuMemcpyAtoA_v2: syclify::driver::copy_between_arrays
  cuTexObjectCreate: syclify::driver::create_texture
  cuTexObjectGetResourceDesc: syclify::driver::get_texture_resource
  cuTexObjectGetTextureDesc: syclify::driver::get_texture_description
  cuTexObjectGetResourceViewDesc: syclify::driver::get_texture_view
  cuTexObjectDestroy: syclify::driver::destroy_texture
  cuSurfObjectCreate: syclify::driver::create_surface
  cuSurfObjectGetResourceDesc: syclify::driver::get_surface_resource
  cuSurfObjectDestroy: syclify::driver::destroy_surface
---
area: driver
rules:
  "cuTexRef*":
    blocker: A module's references cannot be reached by name. Pass the kernel an object from cuTexObjectCreate or cuSurfObjectCreate.
  "cuSurfRef*":
    blocker: A module's references cannot be reached by name. Pass the kernel an object from cuTexObjectCreate or cuSurfObjectCreate.
  cuModuleGetTexRef:
    blocker: A module's references cannot be reached by name. Pass the kernel an object from cuTexObjectCreate or cuSurfObjectCreate.
  cuModuleGetSurfRef:
    blocker: A module's references cannot be reached by name. Pass the kernel an object from cuTexObjectCreate or cuSurfObjectCreate.
  "CU_AD_FORMAT_BC*":
    blocker: SYCL has no block-compressed images. Decompress the texels when they are loaded.
