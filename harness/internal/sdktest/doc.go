// Package sdktest holds the tests that read our cassettes, fakes and guard with the providers' official
// SDKs, so that our wire code is not only agreeing with itself. The SDKs compile slowly: no other
// package imports them.
package sdktest
