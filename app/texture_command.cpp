#include "commands.h"

namespace app {

Command textureCommand() {
    return {"texture", {}, Needs::Nothing, [](Options&) {}, []() -> Outcome<> { return badUsage({}); }};
}

} // namespace app
