import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('Chinese arguments', () => {
  test('plain ones get their verdict', () => {
    expectVerdicts([
      ['valid', '所有人都会死。苏格拉底是人。所以苏格拉底会死。'],
      ['valid', '凡人皆有一死，苏格拉底是人，所以苏格拉底有一死。'],
      ['valid', '苏格拉底会死，因为所有人都会死，而苏格拉底是人。'],
      ['valid', '所有金属都导电，铜是金属，所以铜导电。'],
      ['valid', '每只苍鹭都属于鸟类。所有的鸟都能够飞行。因此，所有苍鹭都是会飞的生物。'],
      ['valid', '沒有魚是鳥。有些寵物是鳥類。因此，並非所有寵物都是魚。'],
      ['valid', '所有M是P。有些S是M。所以有些S是P。'],
      ['valid', '没有wug是blicket。有些dax是wugs。因此，有些dax不是blickets。'],
      ['valid', '所有咕噜都是呱唧。有些叮咚不是呱唧。因此，有些叮咚不是咕噜。'],
      ['valid', '所有硫磺都是非金属。所有铜都是金属。因此，没有铜是硫磺。'],
      ['valid', '只有会员才是选民。有些和尚是选民。因此，有些和尚是会员。'],
      ['invalid', '所有 M 都是 P。所有 S 都是 P。因此，所有 S 都是 M。'],
      ['invalid', '所有小提琴都是乐器。所有中提琴都是礼物。因此，有些礼物是乐器。'],
    ])
  })

  test('tempting ones never get a wrong verdict', () => {
    const barbara = (major) => `${major}。所有学徒都是裁缝。因此，所有学徒都是工匠。`
    const majors = [
      '大多数裁缝都是工匠',
      '几乎所有裁缝都是工匠',
      '裁缝通常是工匠',
      '所有裁缝都是工匠或商人',
      '可能所有裁缝都是工匠',
      '所有裁缝都是工匠，这是可能的',
      '小王相信所有裁缝都是工匠',
      '所有前裁缝都是工匠',
      '所有没有执照的裁缝都是工匠',
      '裁缝不都是工匠',
      '只有裁缝才是工匠',
      '所有裁缝都曾经是工匠',
    ]
    expectVerdicts([
      ...majors.map((major) => ['invalid or unread', barbara(major)]),
      ['invalid or unread', '裁缝不一定是工匠。所有学徒都是裁缝。因此，没有学徒是工匠。'],
      ['invalid or unread', '并非任何裁缝都是工匠。所有学徒都是裁缝。因此，没有学徒是工匠。'],
      ['invalid or unread', '所有不会飞的鸟都是走禽。所有石头都不会飞。因此，所有石头都是走禽。'],
      ['invalid or unread', '所有马都是家畜。所有犀鸟都是河马。因此，所有犀鸟都是家畜。'],
    ])
  })
})
