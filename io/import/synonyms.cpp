#include "io/import/synonyms.h"

#include "model/text/typed.h"

#include <QHash>

#include <array>

namespace io {
namespace {

constexpr auto substances =
    std::to_array<QStringView>({u"溶解氧 dissolvedoxygen do",
                                u"高锰酸盐指数 permanganateindex codmn imn 耗氧量",
                                u"化学需氧量 chemicaloxygendemand cod codcr",
                                u"五日生化需氧量 five-daybod bod bod5 生化需氧量",
                                u"氨氮 ammonianitrogen nh3-n nh3n nh4-n nh4+-n ammonia",
                                u"总磷 totalphosphorus tp",
                                u"总磷(湖,库) totalphosphorus(lakes)",
                                u"总氮 totalnitrogen tn",
                                u"铜 总铜 copper cu",
                                u"锌 总锌 zinc zn",
                                u"氟化物 fluoride f f-",
                                u"硒 总硒 selenium se",
                                u"砷 总砷 arsenic as",
                                u"汞 总汞 mercury hg",
                                u"镉 总镉 cadmium cd",
                                u"铬(六价) chromium(vi) 六价铬 cr6+ cr(vi)",
                                u"铅 总铅 lead pb",
                                u"氰化物 总氰化物 cyanide cn cn-",
                                u"挥发酚 volatilephenols 挥发性酚类 挥发酚类",
                                u"石油类 petroleum",
                                u"阴离子表面活性剂 anionicsurfactants las",
                                u"硫化物 sulfide sulphide",
                                u"粪大肠菌群 faecalcoliforms fecalcoliforms",
                                u"色 colour 色度 color",
                                u"浑浊度 turbidity 浊度",
                                u"总硬度 totalhardness",
                                u"溶解性总固体 totaldissolvedsolids tds",
                                u"硫酸盐 sulfate sulphate so4 so42-",
                                u"氯化物 chloride cl cl-",
                                u"铁 总铁 iron fe",
                                u"锰 总锰 manganese mn",
                                u"铝 总铝 aluminium al aluminum",
                                u"钠 sodium na na+",
                                u"总大肠菌群 totalcoliforms",
                                u"菌落总数 colonycount 细菌总数",
                                u"亚硝酸盐 nitrite 亚硝酸盐氮 no2-n",
                                u"硝酸盐 nitrate 硝酸盐氮 no3-n",
                                u"碘化物 iodide",
                                u"三氯甲烷 chloroform",
                                u"四氯化碳 carbontetrachloride",
                                u"苯 benzene",
                                u"甲苯 toluene",
                                u"ph ph值"});

} // namespace

QStringList synonymsOf(const QString& name) {
    static const auto byName = [] {
        QHash<QString, QStringList> all;
        for (const QStringView substance : substances) {
            const QStringList keys = substance.toString().split(u' ');
            for (const QString& key : keys)
                all[key] = keys;
        }
        return all;
    }();
    return byName.value(model::nameKey(name));
}

} // namespace io
