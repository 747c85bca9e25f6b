#include "commands.h"

namespace app {

Command predictCommand() {
    return {"predict", {}, Needs::Nothing, [](Options&) {}, []() -> Outcome<> { return badUsage({}); }};
}

} // namespace app
