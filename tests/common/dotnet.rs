//! The settings for a test that runs the .NET SDK itself.

/// Lines of sh after which a build stays offline, and leaves no server running.
pub const OFFLINE_BUILD: &str = "export DOTNET_CLI_TELEMETRY_OPTOUT=1
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
    export DOTNET_SDK_VULNERABILITY_CHECK_DISABLE=true
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false UseAppHost=false";
