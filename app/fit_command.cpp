#include "commands.h"

namespace app {

Command fitCommand() {
    return {"fit", {}, Needs::Nothing, [](Options&) {}, []() -> Outcome<> { return badUsage({}); }};
}

} // namespace app
