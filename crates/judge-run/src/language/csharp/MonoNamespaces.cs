// The site's Mono has these, and editors add `using` lines for them by mistake.
namespace System.CodeDom { }
namespace System.Runtime.Remoting.Channels { }
namespace System.Runtime.Remoting.Contexts { }
namespace System.Runtime.Remoting.Lifetime { }
namespace System.Runtime.Remoting.Messaging { }
namespace System.Runtime.Remoting.Metadata.W3cXsd2001 { }
namespace System.Runtime.Remoting.Services { }
namespace System.Runtime.InteropServices.WindowsRuntime { }
namespace System.Security.Policy { }
