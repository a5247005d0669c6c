// Under Node-API's experimental version, finalizers run inside the garbage collector, where better-sqlite3's would
// abort the process. This puts them off until afterwards, as the stable versions do.
#include <node_api.h>

extern "C" napi_status node_api_post_finalizer(napi_env, napi_finalize, void*, void*);

struct DeferredFinalizer {
  napi_finalize finalize;
  void* hint;

  static void Post(napi_env env, void* data, void* self) {
    auto deferred = static_cast<DeferredFinalizer*>(self);
    if (deferred->finalize) node_api_post_finalizer(env, deferred->finalize, data, deferred->hint);
    delete deferred;
  }
};

template <auto attach>
napi_status AttachDeferred(napi_env env, napi_value object, void* data, napi_finalize finalize, void* hint,
                           napi_ref* result) {
  return attach(env, object, data, DeferredFinalizer::Post, new DeferredFinalizer{finalize, hint}, result);
}

#define napi_wrap AttachDeferred<::napi_wrap>
#define napi_add_finalizer AttachDeferred<::napi_add_finalizer>
